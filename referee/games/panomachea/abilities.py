"""What a Fighter's abilities and the Tyche cards do, in the words that are printed on them."""

from referee.core.abilities import Vocabulary
from referee.core.vocabulary import AbilityWord, Kind, Takes

SUITS = ("earth", "fire", "sea", "sky")
AMBROSIA_BOOST = 3
BOUND_BOOST = 7
LAST_STAND_HAND = 2

TYCHE_TEXT = {
    "ambrosia": f"Play with your Fighter. It gets **+{AMBROSIA_BOOST}** power.",
    "deception": "Play with your Fighter and cover it. It stays hidden until everyone has played.",
    "worlds_away": "The Dealer swaps the World for one of the other three, at random.",
    "theft": "Take a card blindly from an opponent's Bank. Then burn it, or another Fighter from your hand.",
    "zephyr": "Blow every played card back, change the World and restart the Round. Blown Fighters sit it out.",
    "oracle": "**Vanguard only.** Your opponents play together, and you play last. No more Tyche this Round.",
    "chaos": "**Vanguard only.** Every Fighter is drawn blind from its owner's hand. No more Tyche this Round.",
}


def _word(name: str, text: str, takes: Takes = Takes.NOTHING) -> AbilityWord:
    return AbilityWord(name, Kind.MODIFIER, takes, text, choices=SUITS if takes is Takes.CHOICE else ())


VOCABULARY = Vocabulary(
    [
        _word("also_boosted_by", "The **{name}** World boosts this Fighter too.", Takes.CHOICE),
        _word("blocks_worlds_away", "While this is face up, nobody may use **Worlds Away**."),
        _word("bound_to", f"**{{name}}** may join from your Bank for **+{BOUND_BOOST}** power.", Takes.CARD),
        _word("cancels_world_boost", "Nobody gets a **World boost** this Round."),
        _word("cannot_be_captured_by", "If **{name}** wins, this goes to your own Bank.", Takes.CARD),
        _word("double_ambrosia", f"Each **Ambrosia** gives this Fighter **+{2 * AMBROSIA_BOOST}** power."),
        _word("extra_round", "If this wins, deal everyone **one more Fighter**."),
        _word("immune_to_zephyr", "**Zephyr** leaves this on the Field, face up."),
        _word("last_stand", "**+{amount}** power as one of your last two Fighters.", Takes.AMOUNT),
        _word("removes_deception", "While this is face up, take every **Deception** on the Field into your hand."),
        _word("replays_after_zephyr", "You may play this again right after **Zephyr**."),
        _word("steals_victory_from", "If **{name}** wins, this Fighter wins instead.", Takes.CARD),
    ]
)
