"""What a message does to the party, and who may send it."""

from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import asdict, replace

from .. import protocol as p
from ..game.games import game_of
from ..game.options import changed
from ..game.refusal import Refusal
from ..game.rules import Rules
from ..game.tiles import Tile
from ..tables.dealing import AnyTable
from . import badges, bars, course, places, queue, showing
from .presence import Moment, host_of
from .state import Party


class Sender(Struct, gc=False):
    """What a connection has proved about itself."""

    places: tuple[int, ...] = ()
    has_key: bool = False
    shared: bool = False
    """The device has several players, or has just had, and may be in the wrong hands."""
    uncovered: int | None = None

    @property
    def holder(self) -> int | None:
        """Whose hand this connection may see and play. A shared device has to ask first."""
        return self.places[0] if self.places and not self.shared else self.uncovered

    def own(self, player: int | None = None) -> int:
        """The place meant, which must be one of this connection's."""
        if not self.places:
            raise Refusal("not_joined", "Join the room first.")
        if player is not None and player not in self.places:
            raise Refusal("not_joined", "That player is on another device.", "not_your_place")
        return player or self.holder or self.places[0]


def move(party: Party, message: p.Move, sender: Sender) -> Party:
    if not isinstance(message, p.PlayTile):
        table = table_on_turn(party, message.step, sender)
        if isinstance(message, p.HandOver):
            return course.advance(party, table.hand_over())
        draws = isinstance(message, p.Draw)
        return course.advance(party, table.draw() if draws else table.pass_turn())
    try:
        table = table_on_turn(party, message.step, sender)
        return course.advance(party, table.play(message.tile, message.end))
    except Refusal:
        _check_in_set(party, message.tile)
        raise


def table_on_turn(party: Party, step: int, sender: Sender) -> AnyTable:
    """The table, provided that it is the sender's to move."""
    table = party.round_in_play
    if table and step == party.step and table.turn == sender.holder and not party.paused:
        return table
    sender.own()
    _check_step(party, step)
    if table is None:
        raise Refusal("not_your_turn", "No round is in play.", "not_playing")
    if party.paused:
        raise _paused()
    if table.turn in sender.places:
        raise Refusal("covered", "Uncover the hand before playing from it.")
    name = party.place(table.turn).name
    raise Refusal("not_your_turn", f"It's {name}'s turn.", name=name)


def player_command(party: Party, message: p.PlayerCommand, sender: Sender, moment: Moment) -> Party:
    match message:
        case p.Start():
            if not sender.has_key:
                sender.own()
            if party.table:
                raise _wrong_phase("already_started", "The game has already started.")
            return course.deal(party, moment)
        case p.AddPlayer(name, unique, badge):
            owners = party.place(sender.own()).owners[-1:]
            return places.add_person(party, name, owners, unique=unique, badge=badge)
        case p.Rename(name, player):
            return places.rename(party, sender.own(player), name)
        case p.PickBadge(badge, player):
            return badges.pick(party, sender.own(player), badge)
        case p.SitOut(out, player):
            return _sit_out(party, sender.own(player), out=out)
        case p.PairUp(partner, player):
            player = sender.own(player)
            party = queue.pair_up(party, player, partner)
            # On one device, one tap speaks for both.
            return queue.pair_up(party, partner, player) if partner in sender.places else party
        case p.Leave(player):
            sender.own(player)
            return course.leave(party, sender.places if player is None else [player], moment)
        case _:
            assert_never(message)


def check_is_host(party: Party, sender: Sender, moment: Moment) -> None:
    if not sender.has_key and host_of(party, moment.absent) not in sender.places:
        raise Refusal("not_host", "Only the host can do that.")


def host_command(party: Party, message: p.HostCommand, sender: Sender, moment: Moment) -> Party:
    check_is_host(party, sender, moment)
    match message:
        case p.SetRules():
            return replace(party, rules=rules_asked(party.rules, message), rules_chosen=True)
        case p.SetSettings():
            return replace(party, settings=replace(party.settings, **_given(message)))
        case p.AddComputer(level):
            return places.add_computer(party, level)
        case p.Remove(player):
            return course.leave(party, [player], moment)
        case p.Readmit(player):
            return bars.lift(party, player)
        case p.Reorder(players):
            return places.reorder(party, players)
        case p.Bench(player, out):
            return _sit_out(party, party.person(player).id, out=out)
        case p.MakeHost(player):
            return replace(party, named_host=party.person(player).id)
        case p.Pause(paused):
            _check_started(party)
            return showing.with_pause(party, paused=paused)
        case p.Show():
            return showing.show(party, message)
        case p.Skip(step):
            _check_step(party, step)
            table = _round_in_play(party)
            if party.paused:
                raise _paused()
            party.person(table.turn)
            return course.skip(party, table)
        case p.DealNow(step):
            _check_step(party, step)
            if party.table is None or party.round_in_play:
                raise _wrong_phase("not_between_rounds", "No round has just ended.")
            return course.deal(party, moment)
        case p.Redeal():
            _round_in_play(party)
            return course.deal(party, moment)
        case p.EndMatch():
            _check_started(party)
            return course.back_to_lobby(party)
        case _:
            assert_never(message)


def _sit_out(party: Party, player: int, *, out: bool) -> Party:
    """Whoever comes back from a break to find a queue joins its back."""
    place, seated = party.place(player), party.table and player in party.table.hands
    party = party.with_place(replace(place, sitting_out=out))
    queues = place.sitting_out and not (out or seated) and party.table and queue.is_in_force(party)
    return queue.to_the_back(party, player) if queues else party


def rules_asked(rules: Rules, message: p.SetRules) -> Rules:
    return changed(rules, **_given(message))


def _given(message: p.SetRules | p.SetSettings) -> dict[str, Any]:
    fields = asdict(message).items()
    return {name: value for name, value in fields if value is not None and name != "ref"}


def _check_in_set(party: Party, tile: Tile) -> None:
    top = game_of(party.table.rules if party.table else party.rules).round.top
    if tile[0] > top or tile[1] > top:
        detail = f"This set's numbers go up to {top}."
        raise Refusal("bad_message", detail, detail=detail)


def _check_step(party: Party, step: int) -> None:
    if step != party.step:
        raise Refusal("stale", f"That answers step {step}, and the table is at step {party.step}.")


def _check_started(party: Party) -> None:
    if party.table is None:
        raise _wrong_phase("not_started", "The game has not started.")


def _round_in_play(party: Party) -> AnyTable:
    if party.round_in_play is None:
        raise _wrong_phase("not_playing", "No round is in play.")
    return party.round_in_play


def _paused() -> Refusal:
    return Refusal("paused", "The game is paused.")


def _wrong_phase(reason: str, message: str) -> Refusal:
    return Refusal("wrong_phase", message, reason)
