"""One round of dominoes, of any kind. Pure: a move gives the next table, or raises a refusal.

`line_table.py` and `train_table.py` are the two kinds, and `dealing.py` picks between them.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from random import Random
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from ..game.fouls import illegal
from ..game.games import AnyGame, game_of
from ..game.log import Bonus, Dealt, Drew, End, Entry, Played
from ..game.record import Deal, Event, GivenUp, Record, as_logged
from ..game.result import Result, ResultKind, result_of
from ..game.rules import Rules
from ..game.scoring import Finish, LastTile, Payout
from ..game.seat_view import Moves, Play, SeatView
from ..game.tiles import Hand, Tile, sorted_hand, weight
from ..game.trains import TrainsView


class Table(Struct, frozen=True, omit_defaults=True, tag_field="kind", gc=False):
    """Every move is made for the player on turn. The caller checks who is asking."""

    shares_its_ends: ClassVar[bool]
    """Whether all play on the same ends, so that the last tile is why the next player is stuck."""

    rules: Rules
    hands: dict[int, Hand]
    """By player id, in clockwise order."""
    boneyard: tuple[Tile, ...]
    scores: dict[int, int]
    """The match's points by side, with all that this round has scored."""
    scores_at_deal: dict[int, int]
    turn: int
    events: tuple[Event, ...]
    dealt: Deal | None = None
    """Unknown for a round that the first release saved."""
    number: int = 1
    """Among the match's rounds that count."""
    withdrawn: tuple[int, ...] = ()
    """Players who have left. Their tiles stay in their hands."""
    idle_turns: int = 0
    """Turns gone by since a tile was laid."""
    outs: tuple[int, ...] = ()
    """Who has laid their last tile, in that order."""
    bonuses: tuple[Bonus, ...] = ()
    result: Result | None = None

    @classmethod
    def deal(
        cls,
        rules: Rules,
        seats: Sequence[int],
        random: Random,
        scores: Mapping[int, int] | None = None,
        opener: int | None = None,
        number: int = 1,
    ) -> Self:
        """Shuffle and deal. Without a seated `opener`, the kind of round picks one."""
        played = game_of(rules).round
        tiles, size = list(played.to_shuffle(len(seats), number)), played.dealt_each(len(seats))
        random.shuffle(tiles)
        hands = {}
        for seat in seats:
            hands[seat] = sorted_hand(tiles[-size:])
            del tiles[-size:]
        totals = dict.fromkeys(played.sides(seats).values(), 0) | dict(scores or {})
        if opener is not None and opener in hands:
            first = Dealt(opener, forced=False)
        else:
            first = cls._first_opening(hands, random)
        deal = Deal(hands, tuple(tiles) if played.draws else ())
        return cls.begin(rules, totals, deal, first, number)

    @classmethod
    def begin(
        cls, rules: Rules, scores: dict[int, int], deal: Deal, first: Dealt, number: int
    ) -> Self:
        hands, boneyard = deal.hands, deal.boneyard
        return cls(rules, hands, boneyard, scores, scores, first.player, (first,), deal, number)

    @property
    def game(self) -> AnyGame:
        return game_of(self.rules)

    @property
    def log(self) -> tuple[Entry, ...]:
        """What everyone has seen: an entry for each step."""
        return tuple(filter(None, map(as_logged, self.events)))

    @property
    def last(self) -> Entry:
        event = self.events[-1]
        return event if isinstance(event, Played) else as_logged(event) or self.log[-1]

    @property
    def opener(self) -> int:
        return self.log[0].player

    @property
    def rounds_after(self) -> int | None:
        return self.game.match_end.rounds_after(self.number)

    @property
    def is_doubled(self) -> bool:
        return self.game.scorer.times(self.rounds_after) == 2

    def record(self) -> Record | None:
        if self.dealt is None:
            return None
        return Record(self.rules, self.scores_at_deal, self.dealt, self.events, self.number)

    def sides(self) -> dict[int, int]:
        return self.game.round.sides(self.hands)

    def gains(self) -> dict[int, int]:
        """What this round has scored so far, by each side that is seated or has scored."""
        gains = {side: self.scores[side] - was for side, was in self.scores_at_deal.items()}
        seated = {side: gains[side] for side in self.sides().values()}
        return seated | {side: gain for side, gain in gains.items() if gain}

    def contenders(self) -> list[int]:
        """The players still in the round."""
        return [player for player in self.hands if player not in self.withdrawn]

    def plays(self) -> tuple[Play, ...]:
        """Each legal tile and end, once."""
        raise NotImplementedError

    def moves(self) -> Moves:
        raise NotImplementedError

    def seat_view(self, have_won: tuple[int, ...] = ()) -> SeatView | TrainsView:
        """What the player on turn may know. `have_won` is the match's."""
        raise NotImplementedError

    def play(self, tile: Tile, end: End | None, *, auto: bool = False) -> Self:
        raise NotImplementedError

    def draw(self, *, auto: bool = False) -> Self:
        if not self._moves_if_stuck().can_draw:
            raise illegal("boneyard_empty", "There is nothing to draw.")
        return replace(
            self,
            hands={**self.hands, self.turn: sorted_hand(self.hands[self.turn] + self.boneyard[:1])},
            boneyard=self.boneyard[1:],
            events=(*self.events, Drew(self.turn, auto)),
        )._end_if_over()

    def pass_turn(self, *, auto: bool = False) -> Self:
        raise NotImplementedError

    def hand_over(self) -> Self:
        raise illegal("cannot_hand_over", "The opening can't be handed over now.")

    def make(self, play: Play | None, *, auto: bool = False) -> Self:
        """Make this play, or without one the only move that a player who is stuck has."""
        if play:
            return self.play(play.tile, play.end, auto=auto)
        return self.draw(auto=auto) if self.moves().can_draw else self.pass_turn(auto=auto)

    def skip(self) -> Self:
        """One step of a skip. If that step is a draw, more are due."""
        moves = self.moves()
        # Drawing first keeps a player from dodging the boneyard by dropping out.
        if moves.can_draw:
            return self.draw(auto=True)
        if moves.plays and self.skip_lays():
            return self.make(max(moves.plays, key=lambda play: weight(play.tile)), auto=True)
        return self._skip_turn(stuck=not moves.plays)

    def skip_lays(self) -> bool:
        """Whether the round can't go on without a tile from the player on turn."""
        return self.idle_turns >= len(self.hands) - len(self.withdrawn)

    def withdraw(self, players: Sequence[int], pick: Callable[[list[int]], int]) -> Self:
        """Take players out of the round. `pick` settles a tie for a forced opening."""
        raise NotImplementedError

    def give_up(self) -> Self:
        return self._noting(GivenUp())._abandon()

    @classmethod
    def _first_opening(cls, hands: Mapping[int, Hand], random: Random) -> Dealt:
        raise NotImplementedError

    def _skip_turn(self, *, stuck: bool) -> Self:
        raise NotImplementedError

    def _is_over(self) -> bool:
        raise NotImplementedError

    def _last_tile(self) -> LastTile | None:
        return None

    def _moves_if_stuck(self) -> Moves:
        moves = self.moves()
        if moves.plays:
            raise illegal("must_play", "You hold a tile that fits, so you must play.")
        return moves

    def _check_stuck_for_good(self) -> None:
        if not self._moves_if_stuck().can_pass:
            raise illegal("must_draw", "You must draw while the boneyard has tiles.")

    def _next_player(self) -> int:
        seats, step = list(self.hands), 1 if game_of(self.rules).round.clockwise else -1
        seat = (seats.index(self.turn) + step) % len(seats)
        while seats[seat] in self.withdrawn:
            seat = (seat + step) % len(seats)
        return seats[seat]

    def _noting(self, event: Event) -> Self:
        return replace(self, events=(*self.events, event))

    def _lacks_rivals(self) -> bool:
        """Once someone is out, nobody can take the round from them by leaving."""
        sides = self.sides()
        return len({sides[player] for player in self.contenders()}) < (1 if self.outs else 2)

    def _nobody_can_match(self, numbers: Container[int]) -> bool:
        for player, hand in self.hands.items():
            for high, low in () if player in self.withdrawn else hand:
                if high in numbers or low in numbers:
                    return False
        return True

    def _end_if_over(self) -> Self:
        return self._score() if self._is_over() else self

    def _score(self) -> Self:
        sides = self.sides()
        finish = Finish(
            self.hands,
            sides,
            self.contenders(),
            out=next((player for player in self.outs if player not in self.withdrawn), None),
            rounds_after=self.rounds_after,
            number=self.number,
            last=self._last_tile(),
            unseated=tuple(self.scores.keys() - sides.values()),
        )
        return self._end("domino" if self.outs else "blocked", self.game.scorer.for_round(finish))

    def _abandon(self) -> Self:
        return replace(self, scores=self.scores_at_deal, bonuses=())._end("abandoned", Payout())

    def _end(self, kind: ResultKind, payout: Payout) -> Self:
        result = result_of(kind, payout, self.hands, self.sides(), self.bonuses)
        return replace(self._add(payout.points), result=result)

    def _add(self, points: Mapping[int, int]) -> Self:
        scores = {side: score + points.get(side, 0) for side, score in self.scores.items()}
        return replace(self, scores=scores)
