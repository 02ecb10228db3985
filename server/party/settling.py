"""What a round's end does to the party: the sheet, the match's winners and its awards."""

from msgspec.structs import replace

from ..game import deeds
from ..game.awards import Award, awards_for
from ..game.log import Drew, Passed, Played
from ..game.match import Match
from ..game.people import Person, Recap, Standing
from ..game.record import as_logged
from ..game.result import Result
from ..tables.table import Table
from . import standings
from .state import Party


def settle(party: Party, table: Table, result: Result) -> Party:
    staying, sides = standings.staying_sides(party, table), table.sides()
    record = party.step if table.dealt else None
    match = party.match.after(
        table.game, result, table.opener, table.gains(), table.scores, staying, record
    )
    if match.just_wiped and match is not party.match:
        result = replace(
            result, wiped={player: table.scores[side] for player, side in sides.items()}
        )
        table = replace(table, result=result, scores=dict.fromkeys(table.scores, 0))
    winners = []
    if match.winning_sides:
        losers = [total for side, total in table.scores.items() if side not in match.winning_sides]
        result = replace(result, shutout=bool(losers) and not any(losers))
        table = replace(table, result=result)
        for place in party.places:
            won = not place.left and standings.side_in_match(place, table) in match.winning_sides
            winners += [place.id] * won
            wins, streak = place.wins + won, (place.streak + 1) * won
            party = party.with_place(replace(place, wins=wins, streak=streak))
    ranks = table.game.match_end.ranks({side: table.scores[side] for side in staying})
    scoring = sides | {player: player for player in result.missed}
    players = tuple(
        Standing(p.id, p.name, p.badge, p.team, table.scores[side], ranks.get(side))
        for p in party.places
        if (side := scoring.get(p.id)) is not None
    )
    done = _deeds(party, table, result)
    awards = _awards(party, done, players) if match.winning_sides and done else ()
    return replace(
        party,
        table=table,
        match=match,
        matches=party.matches + bool(match.winning_sides),
        deeds=done,
        scorers=() if table.rules.partners else _scorers(party, match),
        last_round=Recap(result, players, tuple(winners), awards),
        paused=party.paused or played_itself(party),
    )


def _deeds(party: Party, table: Table, result: Result) -> dict[int, deeds.Deeds]:
    if result.kind == "abandoned" or (party.match.rounds_scored and not party.deeds):
        return party.deeds
    sides = table.sides() if table.shares_its_ends else None
    done = deeds.with_round(party.deeds, table.events, result, sides)
    return deeds.of_those_here(done, [place.id for place in party.places if not place.left])


def _awards(
    party: Party, done: dict[int, deeds.Deeds], players: tuple[Standing, ...]
) -> tuple[Award, ...]:
    """People come before computers, and those whom the podium leaves out before the rest."""
    people = {place.id for place in party.people()}
    here = [player for player in players if player.id in done]
    here.sort(key=lambda player: (player.id in people, player.rank or 0), reverse=True)
    return awards_for(done, [player.id for player in here])


def _scorers(party: Party, match: Match) -> tuple[Person, ...]:
    known = {person.id: person for person in party.scorers}
    known |= {place.id: Person(place.id, place.name, place.badge) for place in party.places}
    shown = {row.winning_side for row in match.sheet}
    shown |= {side for row in match.sheet for side, gain in row.gains.items() if gain}
    return tuple(person for person in known.values() if person.id in shown)


def played_itself(party: Party) -> bool:
    """Whether people had turns in the round just played out, and none of them took one."""
    table = party.table
    if table is None or table.result is None or table.result.kind == "abandoned":
        return False
    people = {place.id for place in party.places if place.is_person}
    had_turns = False
    for entry in filter(None, map(as_logged, table.events[1:])):
        if entry.player in people:
            if isinstance(entry, Played | Drew | Passed) and not entry.auto:
                return False
            had_turns = True
    return had_turns
