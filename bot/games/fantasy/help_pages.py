"""Fantasy Core's pages of `/help`."""

ACTIONS = (
    "Say what you try with `/fantasy check`, and the bot knows which cards succeed. "
    "In a fight use `/fantasy fight`, `stunt`, `cast` or `turn`. You are offered Fate whenever it could help."
)

TOPICS = {
    "fantasy checks": """\
**Fantasy Core: checks**
`/fantasy check` draws one card. A red one succeeds, and so does an ace or the Joker.
Those also earn a Fate, if the DM called for the check or it was your action in a Round.
Outside your class's field or training, only an ace or the Joker succeeds.
Where the rules allow it and it could help, a button offers one more Draw for a Fate.
The DM sets a trap from **My moves** or with `/fantasy trap`, and a Thief is then asked whether to disarm it.
`/fantasy rest` restores Heart, Armor, Magic and Turn, if the DM allows it.""",
    "fantasy combat": """\
**Fantasy Core: combat and magic**
The DM begins an Encounter with `/turn start`. `/fantasy fight` draws for both sides, and the lower card \
takes 2 damage, unless the table's `damage` setting says otherwise.
A Fighter draws twice in melee, and a Cleric against Undead and Demons. Sniping risks nothing, but allows \
no Fate, and is barred in melee.
`/fantasy stunt` needs a red card and then a win. At a Disadvantage a Minor Opponent does no damage, and \
anyone else loses a Draw.
`/fantasy cast` costs 1 Magic, or 2 if it is lethal, and 1 more for several targets. A Buff needs a red card.
A Cleric's `/fantasy turn` makes the unholy flee, unless they beat two Draws.
Felling or turning an opponent with a face card, an ace or the Joker earns a Fate for all who fought it.
The DM has `/fantasy damage`, `item` and `veto`, and `/fantasy fate action:award`.""",
}
