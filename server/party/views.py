"""What screens are told. Each view is built up from what it may hold, never filtered down."""

from ..game.games import game_of
from ..game.log import Dealt, Entry
from ..game.match_length import rounds_per_target
from ..protocol import ClaimView, PlayerView, QueueView, RoomView, YouView
from ..tables.dealing import AnyTable
from ..tables.table import Table
from ..tables.train_table import TrainTable
from . import queue, standings
from .commands import Sender
from .places import is_full
from .presence import Absences, Moment, host_of
from .seating import can_deal, lobby_line_up
from .settling import played_itself
from .state import Party, Place


def room_view(code: str, party: Party, moment: Moment, claims: tuple[ClaimView, ...]) -> RoomView:
    table, phase = party.table, party.phase
    places, rules = _clockwise(party), table.rules if table else party.rules
    played = game_of(rules).round
    view = RoomView(
        code=code,
        phase=phase,
        step=party.step,
        host=host_of(party, moment.absent),
        rules=rules,
        settings=party.settings,
        players=[_player(party, place, moment.absent) for place in places],
        round=max(party.match.rounds_finished + (phase == "playing"), table.number if table else 0),
        sets=played.sets_for(len(table.hands if table else places) or 1),
        boneyard=0,
        turn=None,
        line=None,
        ends={},
        last=None,
        result=table.result if table else None,
        winners=standings.match_winners(party),
        can_deal=phase != "playing" and can_deal(party, moment.absent),
        paused=party.paused,
        nobody_moved=party.paused and played_itself(party),
        full=is_full(party),
        claims=claims,
        showing=party.showing,
        name=party.kept.name if party.kept else None,
        removed=tuple(each.player for each in party.barred),
    )
    if phase in ("lobby", "match_over"):
        view.tally = standings.tally(party.former_winners, party.places)
        view.matches = party.matches
    if phase == "match_over" and party.last_round:
        view.awards = party.last_round.awards
    if view.rules != party.rules:
        view.next_rules = party.rules
    if places != party.places:
        view.next_order = tuple(place.id for place in party.places if not place.left)
    if table:
        _show_step(view, party.step, table)
        _show_players(view, party, table)
        view.all_dealt = not played.undealt(len(table.hands))
        view.doubled = table.is_doubled
        if table.result and table.result.kind == "abandoned":
            view.last = None
    if queue.is_in_force(party):
        _show_queue(view, party)
    if table is None:
        _show_forecast(view, party)
    return view


def show_move(view: RoomView, party: Party, table: AnyTable) -> None:
    """Fill in all that a move in mid-round can change, so that the rest need not be rebuilt."""
    if table.scores is table.scores_at_deal:
        for player in view.players:
            if player.id == view.turn:
                player.tiles = len(table.hands[player.id])
                break
    else:
        _show_players(view, party, table)
    _show_step(view, party.step, table)


def _show_step(view: RoomView, step: int, table: AnyTable) -> None:
    view.step, view.boneyard, view.last = step, len(table.boneyard), table.last
    view.turn = None if table.result else table.turn
    view.skip_lays = not table.result and table.skip_lays()
    if isinstance(table, TrainTable):
        _show_trains(view, table)
    elif line := table.line:
        view.line, view.ends = line, line.ends()
        view.last_lap = () if table.result else table.last_lap
        if game_of(table.rules).scorer.ends_score:
            view.ends_count = line.ends_count()
            view.ends_sum = sum(view.ends_count.values())


def _show_trains(view: RoomView, table: TrainTable) -> None:
    view.engine, view.trains = table.engine, tuple(table.trains.values())
    view.ends = {train.end: train.number for train in view.trains}
    in_play = not table.result
    view.open_doubles = tuple(table.open_doubles()) if in_play else ()
    view.must_cover = table.must_cover() if in_play else None
    view.yet_to_run = table.yet_to_run if in_play else ()


def _show_players(view: RoomView, party: Party, table: Table) -> None:
    ranks = standings.ranks(party, table)
    hands, scores, partners = table.hands, table.scores, table.rules.partners
    for player in view.players:
        player.tiles = len(hands.get(player.id, ()))
        side = player.team if partners else player.id
        if side is not None:
            player.score, player.rank = scores.get(side, 0), ranks.get(side)


def you_view(party: Party, sender: Sender) -> YouView:
    """For a connection that has a place."""
    table, player = party.table, sender.holder
    shared = sender.places if sender.shared else ()
    if player is None:
        covered = party.phase == "playing"
        return YouView(_next_up(party, shared), (), (), False, False, shared, covered)
    hand = table.hands.get(player, ()) if table else ()
    if table is None or table.turn != player or table.result or party.paused:
        return YouView(player, hand, (), False, False, shared)
    moves = table.moves()
    you = YouView(player, hand, moves.plays, moves.can_draw, moves.can_pass, shared)
    you.can_hand_over = moves.can_hand_over
    return you


def missed(party: Party, players: tuple[int, ...], since: int | None) -> tuple[Entry, ...]:
    """This round's deal and these players' turns, as far as they came after the step `since`."""
    table = party.table
    if since is None or since >= party.step or table is None:
        return ()
    if table.result and table.result.kind == "abandoned":
        return ()
    entries = table.log[since - party.step :]
    return tuple(entry for entry in entries if entry.player in players or isinstance(entry, Dealt))


def _clockwise(party: Party) -> tuple[Place, ...]:
    """A round keeps the seating of its deal. Those who were not dealt in come after."""
    if party.table is None:
        return party.places
    unseated = {place.id: place for place in party.places}
    return (*map(unseated.pop, party.table.hands), *unseated.values())


def _player(party: Party, place: Place, absent: Absences) -> PlayerView:
    seated = party.table is not None and place.id in party.table.hands
    absence = absent.get(place.id)
    view = PlayerView(
        id=place.id,
        name=place.name,
        computer=place.computer,
        connected=not (absence or place.left),
        seated=seated,
        tiles=0,
        score=0,
        badge=place.badge,
        team=place.team,
        wins=place.wins,
        sitting_out=place.sitting_out,
        left=place.left,
    )
    if absence and seated and party.round_in_play and party.settings.absent == "computer":
        view.stand_in = absence.waited_for
    return view


def _show_queue(view: RoomView, party: Party) -> None:
    table, between = party.table, party.phase in ("lobby", "match_over")
    sat = table.hands if table else {}
    # Until the match is won any side will do: as many sit down, whichever it is.
    winners = party.match.winning_sides or ([*table.sides().values()][:1] if table else [])
    line_up = queue.for_match(party, winners)
    seats = tuple(None if place is None or place.filler else place.id for place in line_up.seats)
    waiting = queue.as_seated(party, table).waiting if table else line_up.waiting
    groups = queue.in_order(waiting) if party.rules.partners else [tuple(waiting)]
    order = tuple(place.id for group in groups for place in group if place.id not in sat)
    up_next = tuple(player for player in order if player in seats)
    view.queue = QueueView(order, up_next, seats if between else ())
    staying = {place.id: place for place in party.places if not place.left}
    for player in view.players:
        if place := staying.get(player.id):
            player.streak = place.streak if player.seated else 0
            player.wants_partner = place.wants_partner if place.wants_partner in staying else None


def _show_forecast(view: RoomView, party: Party) -> None:
    """Tell the lobby what a deal now would bring: the teams, and the length of a match."""
    line_up = view.queue.next_seats if view.queue else [p.id for p in lobby_line_up(party)]
    game = game_of(party.rules)
    seats = game.round.seats_for(sum(player is not None for player in line_up))
    view.rules_chosen = party.rules_chosen
    view.rounds_per_target = rounds_per_target(party.rules, seats)
    view.all_dealt = not game.round.undealt(seats)
    view.sets = game.round.sets_for(seats) if view.queue else view.sets
    for player in view.players if party.rules.partners else ():
        player.team = line_up.index(player.id) % 2 if player.id in line_up else None


def _next_up(party: Party, players: tuple[int, ...]) -> int:
    table = party.round_in_play
    order = [table.turn, *table.game.round.turns_after(table.hands, table.turn)] if table else []
    return next((player for player in order if player in players), players[0])
