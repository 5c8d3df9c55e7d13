"""A whole red23 fight, played through the real bot as its players would.

Each step is named for the rule that it shows, so the traceback of a failure says which rule broke.
"""

import pytest

from engine.games.red23.model.characters import Chips
from tests.support.games.red23 import sheet
from tests.support.server import field_of, game_of, labels_of, said


@pytest.mark.slow
async def test_two_rounds_with_every_command_and_a_restart_in_a_defence(server):
    used = server.note_commands()
    for play in ACTS:
        await play(server)
    assert used >= {name for name in server.commands() if game_of(name) == "red23"} - {"xp award", "xp spend"}
    assert server.sql("SELECT * FROM outbox") == []
    assert server.sql("SELECT move FROM log WHERE text = '' AND narration = ''") == []


async def a_player_joins_and_takes_a_pregen(server):
    gm, ann = server.gm, server.ann
    assert "no table here yet" in await server.read(gm, "help")
    assert "Gwen as host and GM" in await server.play(gm, "table open", game="red23", pace="live")
    await server.tap(ann, "Join")
    await server.tap(ann, "Vesper")
    assert "Ann plays **Vesper**" in server.last()


async def a_player_writes_and_edits_a_sheet(server):
    bo = server.bo
    await server.play(bo, "table join")
    form = await server.slash(bo, "character create")
    assert "Physical:" in field_of(form)["value"]
    receipt = await server.fill(
        bo, form, sheet("Brick", 7, 2, 1, 2, Traits="Stubborn", Tools="Shield +3", Chips="3 red, 3 blue")
    )
    assert "3 points unspent" in said(receipt)
    form = await server.slash(bo, "character edit")
    await server.fill(bo, form, field_of(form)["value"].replace("Mental: 2", "Mental: 5"))
    assert "Mental: 2 → **5**" in server.last()


async def the_host_imports_a_sheet_for_a_player(server):
    gm, cy = server.gm, server.cy
    await server.play(cy, "table join")
    medic = sheet("Patch", Traits="Medic", Tools="Kit +2", Chips="2 red, 4 white, 3 blue")
    await server.play(gm, "character import", file=("patch.txt", medic.encode("utf-16")))
    assert "Cy now plays **Patch**" in await server.play(gm, "character assign", character="Patch", player=cy)


async def the_gm_adds_npcs_and_renames_spades(server):
    gm, ann, bo = server.gm, server.ann, server.bo
    await server.add_baron()
    assert "Corroding" not in server.everything_sent_to(server.ann)
    await server.play(gm, "mooks add", name="Pigeons", count=8, trait="Flock")
    assert "**Grit**" in await server.play(gm, "table settings", name="spades_name", value="Grit")
    assert "Grit **2**" in await server.read(bo, "character show", character="Vesper")
    assert "this table has one" in await server.read(gm, "co", player=ann)


async def a_session_deals_hands_and_asks_for_colours(server):
    gm, ann, bo = server.gm, server.ann, server.bo
    assert "Session 1 begins" in await server.play(gm, "session start", text="Dusk in the park.")
    assert [len(server.hand(who)) for who in server.everyone] == [5, 5, 5, 5]
    assert all(card.shown in server.dms(ann)[-1] for card in server.hand(ann))
    for who in (ann, bo, server.cy):
        await server.slash(who, "xp pick", color="red")
    assert "Your XP colour is **Red**" in await server.read(ann, "xp show")


async def the_host_deals_an_extra_card(server):
    gm, bo = server.gm, server.bo
    await server.play(gm, "deal", player=bo, count=1)
    assert len(server.hand(bo)) == 6


async def a_player_speaks_and_reads_their_hand(server):
    gm, ann, bo = server.gm, server.ann, server.bo
    assert "I was never here." in await server.play(ann, "say", text="I was never here.", character="Vesper")
    server.stack(
        {gm: "9C 3H KC 7S 2D", ann: "QD 5D JS 6H 8C", bo: "10C AS 4H 2C KH", server.cy: "3D 9D 5H 7C 4S"},
        top="AH KS QS JH 10S",
    )
    assert "Clubs: **8♣**\nDiamonds: **5♦ · Q♦**\nHearts: **6♥**" in await server.read(ann, "hand")


async def initiative_orders_the_round(server):
    gm, ann = server.gm, server.ann
    post = await server.play(gm, "turn start")
    assert "**Round 1** · Vesper A♥, Brick K♠, Patch Q♠, Baron Verdigris J♥, Pigeons 10♠" in post
    assert [user.id for user in server.public()[-1].mentions] == [ann.id]


async def stunts_earn_chips_and_reds_remove_mooks(server):
    ann = server.ann
    # The two worked examples of the rules.
    post = await server.play(ann, "stunt", letter="QD", card="5D", tool="grapple", text="I bank the hook.")
    assert "Stunt: Q♦ 6 + Grapple Line 4 + 5♦ = **15, Great**" in post
    assert labels_of(server.last_post()) == [
        "2 Reds",
        "2 Whites",
        "2 Blues",
        "Mix…",
        "Assist",
    ]
    await server.tap(ann, "2 Reds")
    assert "**2 Mooks go down**, which leaves Pigeons with 6." in await server.play(
        ann, "chip attack", target="Pigeons", count=2
    )
    post = await server.play(ann, "stunt", letter="J♠", card="6h", tool="Grapple Line", suit="hearts")
    assert "J♠ as ♥ 4 + Grapple Line 4 + 6♥ = **14, Great**" in post
    await server.play(ann, "chip take", white=1, blue=1)


async def the_gm_buys_a_narration_and_a_refresh_ends_a_turn(server):
    gm, ann = server.gm, server.ann
    await server.play(gm, "chip narrate")
    assert server.hero("Vesper").chips == Chips(red=2, white=3, blue=4)
    assert "draws 4 cards" in await server.play(ann, "chip refresh")


async def an_attack_waits_for_its_defence_across_a_restart(server):
    gm, bo, cy = server.gm, server.bo, server.cy
    await server.play(bo, "prop", letter="AS", name="Park Bench")
    post = await server.play(
        bo, "feat", suit="clubs", card="10C", tool="bench", surge="Shield", target="Baron"
    )
    assert "Physical 7 + 10♣ + Park Bench 3 + Shield 3 = **23** so far" in post
    assert "defence of Baron Verdigris" in await server.read(bo, "chip take", red=5)

    await server.restart()

    assert "= **26** so far" in await server.play(cy, "assist", card="3D")
    await server.tap(gm, "Defend")
    assert "− Baron Verdigris' Physical 6 = **20, Amazing**" in server.last()
    await server.play(bo, "chip take", red=3)


async def a_called_shot_spills_where_its_attacker_says(server):
    gm, bo = server.gm, server.bo
    await server.play(bo, "chip attack", target="Baron", count=5, called="Social")
    post = await server.play(gm, "chip block", count=1)
    assert "blocks 1, and takes 3 damage on Social (now 0)." in post
    assert "Place the rest of Brick's called shot on Baron Verdigris" in post
    await server.tap(bo, "1 on Mental")
    await server.play(bo, "turn end")


async def blues_buy_teamwork_and_a_plot_point(server):
    ann, cy = server.ann, server.cy
    await server.play(cy, "chip teamwork", target="Brick", white=1, blue=1)
    await server.play(cy, "chip plot", text="The sprinklers come on.")
    assert "Nothing is up to you" in await server.read(ann, "turn take")
    await server.tap(cy, "End turn")


async def an_attribute_at_0_brings_a_complication(server):
    gm, bo = server.gm, server.bo
    server.stack({gm: "9C 3H KC 7S 2D"})
    await server.play(gm, "feat", suit="clubs", card="9C", tool="sabre", target="Brick")
    assert "− Brick's Shield 3 = **16, Amazing**" in await server.play(bo, "defend", using="Shield")
    await server.tap(gm, "3 Reds")
    await server.play(gm, "chip attack", target="Brick", count=2)
    assert "Brick's Social is at 0: pick a Complication" in await server.play(
        bo, "chip block", count=1, on="Social"
    )
    await server.tap(bo, "Debt: no Hero Props")
    assert "The GM draws 1 card" in await server.play(gm, "turn end")


async def mooks_attack_and_damage_a_tool(server):
    gm, ann, cy = server.gm, server.ann, server.cy
    server.stack({gm: "9C 3H KC 7S 2D"}, top="4D")
    post = await server.play(gm, "mooks attack", target="Patch", card="7S", trait=True)
    assert "Mooks 5 + 7♠ + Flock (4♦) 4 = **16** so far" in post
    await server.tap(cy, "Defend with Physical 4")
    await server.tap(gm, "2 Reds")
    await server.play(gm, "chip attack", target="Vesper", count=2)
    assert "on Grapple Line (now 2/4)" in await server.play(ann, "chip place", on="Grapple Line")
    assert "**Round 2**" in await server.play(gm, "turn end")


async def whites_heal_and_a_fresh_start_gives_another_turn(server):
    ann = server.ann
    assert "heal Grapple Line (now 4)" in await server.play(ann, "chip heal", count=2)
    server.stack(top="2H")
    assert "**another turn this round**" in await server.play(ann, "chip fresh-start")


async def a_favor_earns_a_mix_of_chips(server):
    bo = server.bo
    server.stack({bo: "4H 2C KH"}, top="9S")
    post = await server.play(bo, "favor", letter="KH", contact="Old Nan", card="4H")
    assert "Favor: K♥ 8 + 4♥ + Old Nan (9♠) 9 = **21, Astounding**" in post
    await server.tap(bo, "Mix…")
    await server.tap(bo, "3 Reds, 1 White and 1 Blue")
    assert "Brick takes 3 Reds, 1 White and 1 Blue" in server.last()
    await server.play(bo, "turn end")


async def the_host_skips_a_turn_and_changes_the_order(server):
    gm, ann, cy = server.gm, server.ann, server.cy
    status = await server.read(ann, "table status")
    assert "**Patch** (Cy): your turn" in status
    assert "Still to come: Baron Verdigris, Pigeons and Vesper" in status
    assert "Patch's turn is skipped." in await server.play(gm, "turn skip")
    await server.play(cy, "turn remove")
    server.stack(top="AC")
    assert "joins in on A♣, from the next round" in await server.play(gm, "turn add", character="Patch")
    await server.play(gm, "turn end")
    assert "That is the last of Pigeons." in await server.play(gm, "mooks remove")
    assert "**Round 3** · Patch A♣, Brick K♠, Baron Verdigris J♥, Vesper 2♥" in await server.play(
        ann, "turn end"
    )


async def the_bank_and_an_export_show_what_the_fight_left(server):
    gm, bo, cy = server.gm, server.bo, server.cy
    await server.play(gm, "turn stop")
    assert "**Brick**: 4 Reds, 1 White and 3 Blues" in await server.read(cy, "chip bank")
    _, exported = server.attached((await server.slash(bo, "character export")).response)
    assert exported.decode().splitlines()[3:] == [
        "Social: 0/1",
        "Spades: 2",
        "Traits: Stubborn",
        "Tools: Shield +3",
        "Props: Park Bench +3",
        "Chips: 4 red, 1 white, 3 blue",
        "Contacts: Old Nan",
        "Complications: Debt (hearts)",
    ]


async def the_host_forces_a_default(server):
    gm, ann = server.gm, server.ann
    await server.play(ann, "feat", suit="clubs")
    assert "takes 1 White" in await server.play(gm, "table force", player=ann)


async def the_table_changes_hands_closes_and_reopens(server):
    gm, ann, bo, cy = server.gm, server.ann, server.bo, server.cy
    await server.play(gm, "character retire", character="Baron")
    await server.play(cy, "table leave")
    await server.play(gm, "table kick", player=bo)
    assert "Ann is the host and the GM" in await server.play(gm, "table host", player=ann)
    await server.play(ann, "table close")
    assert "closed" in await server.read(ann, "feat", suit="clubs")
    await server.play(ann, "table reopen")
    assert len(server.hand(ann)) == 5


def act(*steps):
    async def play(server):
        for step in steps:
            await step(server)

    return play


ACTS = [
    act(
        a_player_joins_and_takes_a_pregen,
        a_player_writes_and_edits_a_sheet,
        the_host_imports_a_sheet_for_a_player,
        the_gm_adds_npcs_and_renames_spades,
    ),
    act(
        a_session_deals_hands_and_asks_for_colours,
        the_host_deals_an_extra_card,
        a_player_speaks_and_reads_their_hand,
    ),
    act(
        initiative_orders_the_round,
        stunts_earn_chips_and_reds_remove_mooks,
        the_gm_buys_a_narration_and_a_refresh_ends_a_turn,
        an_attack_waits_for_its_defence_across_a_restart,
        a_called_shot_spills_where_its_attacker_says,
        blues_buy_teamwork_and_a_plot_point,
        an_attribute_at_0_brings_a_complication,
        mooks_attack_and_damage_a_tool,
    ),
    act(
        whites_heal_and_a_fresh_start_gives_another_turn,
        a_favor_earns_a_mix_of_chips,
        the_host_skips_a_turn_and_changes_the_order,
    ),
    act(
        the_bank_and_an_export_show_what_the_fight_left,
        the_host_forces_a_default,
        the_table_changes_hands_closes_and_reopens,
    ),
]
"""Sitting down, the deal, two rounds, and winding down. Each step starts where the last one stopped."""


async def test_a_first_feat_takes_a_player_three_steps_and_the_host_two(server):
    await server.slash(server.gm, "table open", game="red23")
    await server.tap(server.ann, "Join")
    await server.tap(server.ann, "Kiln")
    await server.tap(server.gm, "Start session")
    assert "Physical 7 = **7, Success**" in await server.play(server.ann, "feat", suit="clubs")


async def test_someone_who_joins_after_the_deal_is_dealt_in(server):
    await server.play(server.gm, "table open", game="red23")
    await server.play(server.gm, "deal")
    await server.tap(server.ann, "Join")
    await server.play(server.ann, "character pregen")
    assert len(server.hand(server.ann)) == 5
    assert "Social 3 = **3, Failure**" in await server.play(server.ann, "feat", suit="hearts")


async def test_a_fight_with_no_gm_goes_round_from_the_co(server):
    await server.sit_down(gm=False, pace="live")
    await server.tap(server.gm, "Ohmlet")
    await server.play(server.gm, "deal")
    await server.play(server.gm, "co", player=server.bo)
    assert "**Round 1** · Kiln, Sister Moth, Ohmlet, Vesper" in await server.play(server.gm, "turn start")
    await server.play(server.bo, "feat", suit="clubs")
    assert "Ann narrates…" in labels_of(server.last_post())
    await server.play(server.bo, "turn end")
    await server.play(server.cy, "feat", suit="spades")
    assert "Bo narrates…" in labels_of(server.last_post())
