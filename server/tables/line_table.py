"""A round in which all play on one line."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec.structs import replace

from ..game.fouls import check_play
from ..game.games import LineGame, game_of
from ..game.line import Line
from ..game.log import Bonus, Dealt, End, Entry, HandedOver, Passed, Played, Skipped
from ..game.record import Deal, Left
from ..game.rules import Rules
from ..game.scoring import LastTile, Occasion, Payout
from ..game.seat_view import Moves, Play, SeatView
from ..game.tiles import Hand, Tile, high_first, highest_to_open, without
from .table import Table


class LineTable(Table, frozen=True, tag="line"):
    shares_its_ends: ClassVar[bool] = True

    must_open_with: Tile | None = None
    line: Line | None = None
    idle_passes: int = 0
    """How many of the idle turns had nothing to play."""
    last_lap: tuple[int, ...] = ()
    """Once anyone is out: who still has a turn."""

    @classmethod
    def begin(
        cls, rules: Rules, scores: dict[int, int], deal: Deal, first: Dealt, number: int
    ) -> Self:
        table = super().begin(rules, scores, deal, first, number)
        return (
            replace(table, must_open_with=_highest_held(deal.hands)[0]) if first.forced else table
        )

    if TYPE_CHECKING:

        @property
        def game(self) -> LineGame: ...

    @property
    def opener(self) -> int:
        """Who laid the first tile, or is to."""
        return next((each.player for each in self.events if isinstance(each, Played)), self.turn)

    def moves(self) -> Moves:
        if plays := self.plays():
            return Moves(plays, can_hand_over=not self.line and self._next_opener() is not None)
        return Moves((), bool(self.boneyard), not self.boneyard)

    def plays(self) -> tuple[Play, ...]:
        tiles = dict.fromkeys(self.hands[self.turn])
        if self.line is None:
            plays = [Play(tile, None) for tile in tiles if self.must_open_with in (None, tile)]
        else:
            ends = self.line.ends().items()
            plays = [Play(tile, end) for tile in tiles for end, number in ends if number in tile]
        if game_of(self.rules).scorer.ends_score:
            return tuple(replace(play, points=self._lay(play.tile, play.end)[1]) for play in plays)
        return tuple(plays)

    def seat_view(self, have_won: tuple[int, ...] = ()) -> SeatView:
        return SeatView(
            player=self.turn,
            game=self.game,
            hand=self.hands[self.turn],
            plays=self.plays(),
            held={player: len(hand) for player, hand in self.hands.items()},
            withdrawn=self.withdrawn,
            boneyard=len(self.boneyard),
            line=self.line,
            log=self.log,
            scores=self.scores,
            number=self.number,
            last_lap=self.last_lap,
            have_won=have_won,
        )

    def play(self, tile: Tile, end: End | None, *, auto: bool = False) -> Self:
        tile, player = high_first(tile), self.turn
        check_play(tile, end, self.hands[player], self.line, self.must_open_with)
        line, points = self._lay(tile, end)
        table = replace(
            self,
            hands={**self.hands, player: without(self.hands[player], tile)},
            turn=self._next_player(),
            events=(*self.events, Played(player, tile, end, points, auto)),
            must_open_with=None,
            line=line,
            idle_turns=0,
            idle_passes=0,
            last_lap=self.last_lap[1:],
        )
        if self.idle_passes == 1 and self._all_passed() and len(line.left + line.right) == 1:
            table = table._with_bonus("pase_de_salida", player)
        if points:
            side = self.sides()[player]
            table = table._add({side: points})
            if self.game.match_end.is_reached(table.scores[side]):
                return table._end("target", Payout(player))
        return (table if table.hands[player] else table._with_out(player))._end_if_over()

    def pass_turn(self, *, auto: bool = False) -> Self:
        self._check_stuck_for_good()
        return self._move_on(Passed(self.turn, auto), stuck=True)

    def hand_over(self) -> Self:
        partner = None if self.line else self._next_opener()
        if partner is None:
            return super().hand_over()
        return replace(self._noting(HandedOver(self.turn, partner)), turn=partner)

    def skip_lays(self) -> bool:
        return bool(self.must_open_with) or super().skip_lays()

    def withdraw(self, players: Sequence[int], pick: Callable[[list[int]], int]) -> Self:
        last_lap = tuple(player for player in self.last_lap if player not in players)
        table = replace(self, withdrawn=(*self.withdrawn, *players), last_lap=last_lap)
        left = Left(tuple(players), self.turn if self.turn in players else players[0])
        if table._lacks_rivals():
            return table._noting(left)._abandon()
        if table._is_over():
            return table._noting(left)._score()
        if self.turn not in players:
            return table._noting(Left(left.players))
        if self.must_open_with:
            forced, holders = _highest_held({each: self.hands[each] for each in table.contenders()})
            opener = pick(holders)
            table = table._noting(replace(left, opener=opener))
            return replace(table, turn=opener, must_open_with=forced)
        return replace(table._noting(left), turn=table._next_player())

    @classmethod
    def _first_opening(cls, hands: Mapping[int, Hand], random: Random) -> Dealt:
        return Dealt(random.choice(_highest_held(hands)[1]), forced=True)

    def _skip_turn(self, *, stuck: bool) -> Self:
        return self._move_on(Skipped(self.turn), stuck=stuck)

    def _lay(self, tile: Tile, end: End | None) -> tuple[Line, int]:
        game = self.game
        line = game.round.lay(self.line, tile, end)
        return line, game.scorer.for_play(line)

    def _next_opener(self) -> int | None:
        """The partner to whom the player who was dealt a free opening may hand it."""
        if not self.game.round.hands_over or self.must_open_with or len(self.log) > 1:
            return None
        sides = self.sides()
        team = (player for player in self.contenders() if sides[player] == sides[self.turn])
        return next((player for player in team if player != self.turn), None)

    def _move_on(self, entry: Entry, *, stuck: bool) -> Self:
        table = replace(
            self,
            events=(*self.events, entry),
            turn=self._next_player(),
            idle_turns=self.idle_turns + 1,
            idle_passes=self.idle_passes + stuck,
            last_lap=self.last_lap[1:],
        )
        if table.idle_passes == len(self.hands) - 1 and table._all_passed():
            table = table._with_bonus("pase_corrido", table.turn)
        return table._end_if_over() if self.outs else table

    def _all_passed(self) -> bool:
        """Whether every seat since the last tile has had nothing to play."""
        return self.idle_passes == self.idle_turns and not self.withdrawn

    def _with_bonus(self, occasion: Occasion, player: int) -> Self:
        """It goes on the move just made. A bonus is never paid if it would win the match."""
        game, side = self.game, self.sides()[player]
        points = game.scorer.for_occasion(occasion)
        if not points or game.match_end.is_reached(self.scores[side] + points):
            return self
        bonus, (*earlier, move) = Bonus(occasion, player, points), self.events
        events = (*earlier, replace(move, bonus=bonus))
        return replace(self._add({side: points}), events=events, bonuses=(*self.bonuses, bonus))

    def _with_out(self, player: int) -> Self:
        if self.outs:
            return replace(self, outs=(*self.outs, player))
        seats = self.game.round.lap_after(self.hands, player, self.opener)
        last_lap = tuple(seat for seat in seats if seat not in self.withdrawn)
        return replace(self, outs=(player,), last_lap=last_lap)

    def _is_over(self) -> bool:
        if self.outs and not self.last_lap:
            return True
        if self.boneyard or self.line is None:
            return False
        return self._nobody_can_match(self.line.ends().values())

    def _score(self) -> Self:
        table = super()._score()
        if self.last_lap and table.result:
            return replace(table, result=replace(table.result, cut_short=True))
        return table

    def _last_tile(self) -> LastTile | None:
        last = next((event for event in reversed(self.events) if isinstance(event, Played)), None)
        if last is None or self.line is None:
            return None
        next_player = self.game.round.turns_after(self.hands, last.player)[0]
        alike = len(set(self.line.ends().values())) == 1
        return LastTile(last.tile, last.player, next_player, self.opener, fitted_both_ends=alike)


def _highest_held(hands: Mapping[int, Hand]) -> tuple[Tile, list[int]]:
    """The tile that must open, and those who hold a copy of it."""
    highest = highest_to_open(chain.from_iterable(hands.values()))
    return highest, [player for player, hand in hands.items() if highest in hand]
