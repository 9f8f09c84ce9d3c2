"""What each move does, once it has been paid for and no response has stopped it."""

from referee.cards.words import counted
from referee.core.abilities import Ability
from referee.core.verdicts import Illegal
from referee.games.tsf.book import Book, worked
from referee.games.tsf.moves import Activate, Attack, Capture, Deploy, End, SetEffect, Strike, Use, Walk
from referee.games.tsf.scene import Battle
from referee.games.tsf.state import Hit, Link, Source, without_last
from referee.games.tsf.turns import end_turn
from referee.games.tsf.unit_checks import check_strike


def resolve(battle: Battle, link: Link) -> None:
    state, move = battle.state, link.move
    at = state.locate(link.source)
    match move:
        case Walk():
            battle.remind(at)
            state.units[move.to] = state.units.pop(at)
        case Attack() | Strike():
            _attack(battle, link, at)
        case Capture():
            battle.remind(at)
            state.control[at] = link.source.seat
            pays = counted(battle.book.pays[at], "resource")
            battle.notes.append(f"{battle.book.players[link.source.seat]} controls {at}, which pays {pays} a turn.")
            battle.react("on_capture", link.source.unit)
        case Deploy():
            _deploy(battle, link.source.seat, move)
        case SetEffect():
            _tell_pool(battle, link.source.seat, move.paid)
            if battle.notes.wanted and not any(
                card.is_effect and card.cost == move.paid for card in battle.book.cards.values()
            ):
                battle.notes.append(
                    f"No effect in this set costs {move.paid}, so that card could never be activated (TSF-18)."
                )
        case Activate():
            _activate(battle, link)
        case Use():
            if at:
                battle.remind(at)
            else:
                battle.remind_of(link.source.card)
            for ability in abilities_used(battle.book, link):
                battle.perform(link.source, ability.effects, link.target)
        case End():
            end_turn(battle)


def abilities_used(book: Book, link: Link) -> list[Ability]:
    """The one that `Use` names, or none if it stands for text that the players apply."""
    return [ability for ability, _ in book.usable.get(link.source.card, [])[link.ability : link.ability + 1]]


def _tell_pool(battle: Battle, seat: int, paid: int) -> None:
    if battle.notes.wanted and ("resources", seat) not in battle.state.unknown:
        left = counted(battle.state.sides[seat].resources, "resource")
        battle.notes.append(f"{battle.book.players[seat]} pays {paid}, and has {left} left.")


def _deploy(battle: Battle, seat: int, move: Deploy) -> None:
    _tell_pool(battle, seat, battle.book.cards[move.card].cost)
    if move.at in battle.state.units:
        battle.notes.append(f"{move.at} is now taken, so {move.card} is discarded.")
        return
    side = battle.state.sides[seat]
    side.graveyard = without_last(side.graveyard, move.card)
    unit = battle.state.place(move.card, seat, move.at, is_new=True)
    battle.remind(move.at)
    battle.react("on_enter", unit.id)


def _activate(battle: Battle, link: Link) -> None:
    state, source = battle.state, link.source
    card, side = battle.book.cards[source.card], state.sides[source.seat]
    battle.remind_of(card.name)
    if card.subtype == "permanent":
        side.graveyard = without_last(side.graveyard, card.name)
        if link.target and (card.attach or not card.abilities):
            at = state.find(link.target)
            state.units[at] = state.units[at].but(attached=(*state.units[at].attached, (card.name, source.seat)))
            source = Source(card.name, source.seat, at, link.target)
            battle.notes.append(f"{card.name} is attached to {state.name(at)}.")
        else:
            side.permanents += (card.name,)
            battle.notes.append(f"{card.name} stays in play.")
    battle.perform(source, card.effects, link.target)


def _attack(battle: Battle, link: Link, at: str) -> None:
    book, state = battle.book, battle.state
    attacker, target = link.source.unit, state.find(link.target)
    battle.remind(at)
    battle.remind(target)
    armor = [(-ability.amount, f"armor from {card}") for ability, card in book.modifiers(state, target, "armor")]
    printed, parts = book.cards[link.source.card].attack, book.bonuses(state, at, "attack") + armor
    damage = max(printed + sum(amount for amount, _ in parts), 0)
    battle.hurt(target, damage, worked(f"{link.source.card}'s {printed} ATK", parts) if battle.notes.wanted else "")
    battle.bury_the_dead()
    battle.react("on_attack", attacker, link.target)
    battle.react("on_attacked", link.target, attacker)
    if isinstance(link.move, Attack):
        state.hit = Hit(attacker, link.target)
        if battle.notes.wanted:
            _offer_strike(battle, 1 - link.source.seat)


def _offer_strike(battle: Battle, seat: int) -> None:
    player = battle.book.players[seat]
    try:
        check_strike(battle.book, battle.state, seat, Strike(player))
    except Illegal:
        return
    battle.notes.append(f'It may hit back: "{player} strikes".')
