"""What screens are told. Each view is built up from what it may hold, never filtered down."""

from ..game.match_length import rounds_per_target
from ..game.rules import MAX_PLAYERS, MIN_PLAYERS
from ..game.tiles import sets_for
from ..protocol import ClaimView, Countdown, PlayerView, RoomView, YouView
from .commands import Sender
from .places import is_full
from .presence import Absences, Moment, host_of
from .seating import can_deal, is_dealt_in
from .state import Party, Place


def room_view(
    code: str,
    party: Party,
    moment: Moment,
    countdown: Countdown | None,
    claims: tuple[ClaimView, ...],
) -> RoomView:
    table, phase = party.table, party.phase
    places = _clockwise(party)
    view = RoomView(
        code=code,
        phase=phase,
        step=party.step,
        host=host_of(party, moment.absent),
        rules=party.rules,
        settings=party.settings,
        players=_players(party, places, moment.absent),
        round=len(party.sheet) + (phase == "playing"),
        sets=sets_for(len(table.hands if table else places) or 1),
        boneyard=0,
        turn=None,
        line=None,
        ends={},
        last=None,
        result=None,
        countdown=countdown,
        can_deal=phase != "playing" and can_deal(party, moment.absent),
        paused=party.paused,
        full=is_full(party),
        claims=claims,
    )
    if table is None:
        _add_forecast(view, party, moment)
        return view
    view.boneyard, view.last, view.result = len(table.boneyard), table.log[-1], table.result
    if table.result is None:
        view.turn = table.turn
    if table.line:
        view.line, view.ends = table.line, table.line.ends()
        if table.rules.game == "fives":
            view.ends_sum = table.line.ends_sum()
    if table.rules != party.rules:
        view.rules, view.next_rules = table.rules, party.rules
    if places != party.places:
        view.next_order = tuple(place.id for place in party.places if not place.left)
    return view


def you_view(party: Party, sender: Sender) -> YouView:
    """For a connection that has a place."""
    table, player = party.table, sender.holder
    shared = sender.places if len(sender.places) > 1 else ()
    if player is None:
        return YouView(
            _next_up(party, shared), (), (), False, False, shared, party.phase == "playing"
        )
    hand = table.hands.get(player, ()) if table else ()
    if table is None or table.turn != player or table.result or party.paused:
        return YouView(player, hand, (), False, False, shared)
    plays, stocked = table.plays(), bool(table.boneyard)
    return YouView(player, hand, plays, not plays and stocked, not plays and not stocked, shared)


def _clockwise(party: Party) -> tuple[Place, ...]:
    """A round keeps the seating of its deal. Those who were not dealt in come after."""
    if party.table is None:
        return party.places
    unseated = {place.id: place for place in party.places}
    return (*map(unseated.pop, party.table.hands), *unseated.values())


def _players(party: Party, places: tuple[Place, ...], absent: Absences) -> list[PlayerView]:
    hands, scores = (party.table.hands, party.table.scores) if party.table else ({}, {})
    partners = party.table is not None and party.table.rules.partners
    stand_ins = party.settings.absent == "computer" and party.round_in_play is not None
    return [
        PlayerView(
            place.id,
            place.name,
            place.computer,
            place.id not in absent and not place.left,
            place.id in hands,
            len(hands.get(place.id, ())),
            (0 if place.team is None else scores[place.team])
            if partners
            else scores.get(place.id, 0),
            place.badge,
            place.team,
            place.wins,
            place.sitting_out,
            place.left,
            stand_ins and place.id in absent and absent[place.id].waited_for and place.id in hands,
        )
        for place in places
    ]


def _add_forecast(view: RoomView, party: Party, moment: Moment) -> None:
    """Tell the lobby what a deal now would bring: the teams, and the length of a match."""
    playing = [player for player in view.players if is_dealt_in(party.place(player.id), moment)]
    size = min(max(len(playing), MIN_PLAYERS), MAX_PLAYERS)
    view.rounds_per_target = rounds_per_target(party.rules, size)
    if party.rules.partners:
        for seat, player in enumerate(playing):
            player.team = seat % 2


def _next_up(party: Party, players: tuple[int, ...]) -> int:
    table = party.round_in_play
    seats = list(table.hands) if table else []
    start = seats.index(table.turn) if table else 0
    return next((p for p in seats[start:] + seats if p in players), players[0])
