"""The hints that teach each rule as it first comes up."""

from typing import Literal

Topic = Literal[
    "goal",
    "roll",
    "reaction",
    "debt",
    "page",
    "claim",
    "resolution",
    "token",
    "overdraw",
    "inspiration",
    "scene",
]


HINTS: dict[Topic, str] = {
    "goal": "Later Actions roll a Goal's dice, to raise one side or lower the other. Nobody may narrate how "
    "it turns out until it resolves.",
    "roll": "An ability can roll a die up to its own number. A powered one costs a Debt; any other works "
    "once a Scene.",
    "reaction": "Each player may react once to a kept roll, by rolling that die again. It costs no Action.",
    "debt": "On your Action you can stake up to 3 Debt on a Goal, which lets your side split its dice. Win "
    "and the Debt is gone; lose and it doubles.",
    "page": "A Goal resolves at the end of a Page only if its leading side is claimed.",
    "claim": "Whoever claimed the winning side narrates the outcome. Other Claims lapse with the Page.",
    "resolution": "Winning dice are paired with losing dice. A lead of 2 or more becomes an Inspiration.",
    "token": "A Story Token buys another character as a Page starts, or another Action as it ends.",
    "overdraw": "More than 5 unstaked Debt puts your side's highest die at risk each Page. Staking is the "
    "way out.",
    "inspiration": "An Inspiration lifts one die to its value, before or after the rest of your Action. It "
    "keeps until you use it.",
    "scene": "Used abilities are fresh again, and Debt stays. In the next Scene anyone may play anyone.",
}
