"""What each move does, once it has been paid for and no response has stopped it."""

from referee.cards.words import counted
from referee.core.verdicts import Illegal
from referee.games.tsf.catalog import Catalog, Usable, worked
from referee.games.tsf.moves import Activate, Attack, Capture, Deploy, End, SetEffect, Strike, Use, Walk
from referee.games.tsf.play.scene import Resolver
from referee.games.tsf.play.turns import end_turn
from referee.games.tsf.play.unit_checks import check_strike
from referee.games.tsf.state import Hit, Link, Source, without_last


def resolve(resolver: Resolver, link: Link) -> None:
    state, move = resolver.state, link.move
    at = state.locate(link.source)
    match move:
        case Walk():
            resolver.remind(at)
            state.units[move.to] = state.units.pop(at)
        case Attack() | Strike():
            _attack(resolver, link, at)
        case Capture():
            resolver.remind(at)
            state.control[at] = link.source.owner
            pays = counted(resolver.catalog.pays[at], "resource")
            resolver.notes.append(f"{link.source.owner} controls {at}, which pays {pays} a turn.")
            resolver.react("on_capture", link.source.unit)
        case Deploy():
            _deploy(resolver, link.source.owner, move)
        case SetEffect():
            _tell_pool(resolver, link.source.owner, move.paid)
            _warn_of_price(resolver, move.paid)
        case Activate():
            _activate(resolver, link)
        case Use():
            resolver.remind(at or link.source.card)
            if usable := ability_used(resolver.catalog, link):
                resolver.perform(link.source, usable.ability.effects, link.target)
        case End():
            end_turn(resolver)


def ability_used(catalog: Catalog, link: Link) -> Usable | None:
    """The one that `Use` names, or None if it stands for text that the players apply."""
    usable = catalog.usable.get(link.source.card, [])
    return usable[link.ability] if link.ability < len(usable) else None


def _warn_of_price(resolver: Resolver, paid: int) -> None:
    catalog = resolver.catalog
    if catalog.setup.cards.is_partial:
        return
    if not any(card.is_effect and card.cost == paid for card in catalog.cards.values()):
        resolver.notes.append(f"No effect in this set costs {paid}, so that card could never be activated (TSF-18).")


def _tell_pool(resolver: Resolver, player: str, paid: int) -> None:
    if resolver.notes.wanted and resolver.state.knows("resources", player):
        left = counted(resolver.state.seats[player].resources, "resource")
        resolver.notes.append(f"{player} pays {paid}, and has {left} left.")


def _deploy(resolver: Resolver, player: str, move: Deploy) -> None:
    _tell_pool(resolver, player, resolver.catalog.cards[move.card].cost)
    if move.at in resolver.state.units:
        resolver.notes.append(f"{move.at} is now taken, so {move.card} is discarded.")
        return
    seat = resolver.state.seats[player]
    seat.graveyard = without_last(seat.graveyard, move.card)
    unit = resolver.state.place(move.card, player, move.at, is_new=True)
    resolver.remind(move.at)
    resolver.react("on_enter", unit.id)


def _activate(resolver: Resolver, link: Link) -> None:
    state, source = resolver.state, link.source
    card, seat = resolver.catalog.cards[source.card], state.seats[source.owner]
    resolver.remind(card.name)
    if card.subtype == "permanent":
        seat.graveyard = without_last(seat.graveyard, card.name)
        if link.target and (card.attach or not card.abilities):
            at = state.find(link.target)
            state.units[at] = state.units[at].but(attached=(*state.units[at].attached, (card.name, source.owner)))
            source = Source(card.name, source.owner, at, link.target)
            resolver.notes.append(f"{card.name} is attached to {state.name(at)}.")
        else:
            seat.permanents += (card.name,)
            resolver.notes.append(f"{card.name} stays in play.")
    resolver.perform(source, card.effects, link.target)


def _attack(resolver: Resolver, link: Link, at: str) -> None:
    catalog, state = resolver.catalog, resolver.state
    attacker, target = link.source.unit, state.find(link.target)
    resolver.remind_of_all()
    armor = [(-ability.amount, f"armor from {card}") for ability, card in catalog.modifiers(state, target, "armor")]
    printed, parts = catalog.cards[link.source.card].attack, catalog.bonuses(state, at, "attack") + armor
    damage = max(printed + sum(amount for amount, _ in parts), 0)
    resolver.hurt(target, damage, worked(f"{link.source.card}'s {printed} ATK", parts))
    resolver.bury_the_dead()
    resolver.react("on_attack", attacker, link.target)
    resolver.react("on_attacked", link.target, attacker)
    if isinstance(link.move, Attack):
        state.hit = Hit(attacker, link.target)
        if resolver.notes.wanted:
            _offer_strike(resolver, catalog.opponent[link.source.owner])


def _offer_strike(resolver: Resolver, player: str) -> None:
    try:
        check_strike(resolver.catalog, resolver.state, Strike(player))
    except Illegal:
        return
    resolver.notes.append(f'It may hit back: "{player} strikes".')
