"""When an `adjust` counts, if it carries out a card's text (R-4).

A chain resolves at once, so the players can enter such text only after what it should have come before.
"""

import re

from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import End
from referee.games.tsf.state import Chain

_ABOUT_A_TURNS_END = re.compile(r"\b(ends?|cleanup)\b", re.IGNORECASE)


def earlier_moment(catalog: Catalog, chain: Chain, whose_counter: str) -> str:
    """In words, the moment before the chain resolved, if an `adjust` belongs there. Otherwise nothing."""
    before, last = chain.before, chain.links[-1]
    if len(chain.links) > 1 and last.source.card in catalog.with_manual_text:
        return f"as {last.source.card} resolves"
    # The next player's resources and cards are those of the new turn.
    if isinstance(chain.links[0].move, End) and whose_counter != catalog.opponent[before.turn]:
        for source in catalog.sources(before, catalog.with_manual_text):
            if _ABOUT_A_TURNS_END.search(catalog.cards[source.card].manual_text):
                return f"before {before.turn}'s Cleanup, for {source.card}'s text"
    return ""
