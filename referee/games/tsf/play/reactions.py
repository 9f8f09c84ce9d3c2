"""Declining a Reaction, or paying for one (TSF-24). As after a response, the chain resolves again."""

from referee.cards.words import counted
from referee.core.verdicts import Illegal, Notes
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import Decline, React
from referee.games.tsf.play.chains import resolve_chain, rewind
from referee.games.tsf.state import Chain, Reaction, TsfState


def _meant(state: TsfState, move: Decline | React, rule: str) -> tuple[Chain, Reaction, int]:
    """The latest Reaction that fits the move, and its owner's resources at its moment."""
    has_cost = isinstance(move, React)
    if chain := state.chain:
        for reaction, pool in reversed(chain.unanswered):
            if reaction.owner == move.player and bool(reaction.cost) == has_cost and move.card in ("", reaction.card):
                return chain, reaction, pool
    whose = f"{move.player}'s {move.card}" if move.card else f"{move.player}'s"
    to_do = "pay for. A free one happens by itself" if has_cost else "decline. One with a cost waits to be paid for"
    raise Illegal(rule, f"The last move left no Reaction of {whose} to {to_do}.")


def check_answer(catalog: Catalog, state: TsfState, move: Decline | React) -> None:
    chain, reaction, pool = _meant(state, move, "TSF-24")
    if pool < reaction.cost and chain.before.knows("resources", move.player):
        had = f"{move.player} had {counted(pool, 'resource')} when it was set off"
        raise Illegal("TSF-10", f"{reaction.card}'s Reaction costs {reaction.cost}, and {had}.")


def answer(catalog: Catalog, state: TsfState, move: Decline | React, notes: Notes) -> None:
    chain, reaction, _ = _meant(state, move, "R-3")
    rewind(state, chain.before)
    notes.append("The table goes back to before the last move, which resolves again.")
    resolve_chain(catalog, state, chain.links, (*chain.answered, reaction), notes)
