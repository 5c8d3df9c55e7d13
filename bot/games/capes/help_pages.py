"""Capes' pages of `/help`."""

ACTIONS = (
    "**Take my turn** walks you through your Action. Typed, it is `/goal create` or `/goal roll`, after any "
    "`/stake add`, `/stake split` and `/goal inspire`. Put your narration in `text`."
)

TOPICS = {
    "capes scenes": """\
**Capes: Scenes and Pages**
There is no GM: someone has to play the villain, and is paid for losing well.
Make a character with `/character build`, or a random one with `/character pregen`.
`/scene start` frames a Scene, and everyone takes a character with `/scene cast`.
A Page is: extra characters, Claims (`/goal claim`), one Action for each character, extra Actions \
(`/scene extra`), and Resolving. `/scene pass` declines whatever you are asked.
The Scene ends when a Page leaves no Goal. After a Page of passes, all can agree to `/scene end` it.
`/goal list` shows the whole table. Capes Lite is by Muse of Fire Games.""",
    "capes goals": """\
**Capes: Goals**
An Action makes a Goal (`/goal create`) or rolls one of its dice (`/goal roll`) with an ability at least as \
high as the die. Aim `up` or `down`, and a roll that misses is turned back; aim `ask` to decide afterwards.
After a kept roll, each player may `/goal react` once, on the same die.
Raising, staking on or claiming a side allies you with it.
A Goal resolves at the end of a Page if the side with the higher total is claimed. Its claimant narrates and \
pairs the dice, with `/resolve`. Until then, nobody narrates how it ends.
A claimed tie that no move can break ends as a deadlock, which neither side wins.""",
    "capes debt": """\
**Capes: Debt, Story Tokens and Inspirations**
A powered ability gives 1 **Debt** each time. With more than 5, your best die is rerolled every Page.
`/stake add` puts it on your side of a Goal, up to 3 for each player. With more Debt than dice, a side can \
`/stake split` a die.
A losing stake comes back doubled. A winning one becomes **Story Tokens** for your opponents, which buy \
an extra character or an extra Action.
Resolved dice leave **Inspirations**. `/goal inspire` lifts a die to one's value, once in an Action.""",
}
