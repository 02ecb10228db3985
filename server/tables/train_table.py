"""A round of Mexican Train."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from ..game.fouls import check_end, check_fit, check_held, illegal
from ..game.games import TrainGame
from ..game.log import Dealt, End, Entry, Passed, Played, Skipped
from ..game.record import Deal, Left
from ..game.rules import Rules
from ..game.seat_view import Moves, Play
from ..game.tiles import Hand, Tile, high_first, is_double, without
from ..game.trains import MEXICAN, Train, TrainsView, train_of
from .table import Table


class TrainTable(Table, frozen=True, tag="trains"):
    shares_its_ends: ClassVar[bool] = False

    trains: dict[End, Train] = field(default_factory=dict)
    doubles: tuple[End, ...] = ()
    """The trains that end in a double, the oldest first."""
    yet_to_run: tuple[int, ...] = ()
    """Who has not finished a first turn that may lay many tiles."""
    has_drawn: bool = False
    has_laid: bool = False
    """These two are of the turn under way."""

    @classmethod
    def begin(
        cls, rules: Rules, scores: dict[int, int], deal: Deal, first: Dealt, number: int
    ) -> Self:
        table = super().begin(rules, scores, deal, first, number)
        owners = {MEXICAN: None} | {train_of(player): player for player in deal.hands}
        trains = {end: Train(end, owner, table.engine) for end, owner in owners.items()}
        runs = table.game.round.first_turn == "run"
        return replace(table, trains=trains, yet_to_run=tuple(deal.hands) if runs else ())

    if TYPE_CHECKING:

        @property
        def game(self) -> TrainGame: ...

    @property
    def engine(self) -> int:
        return self.game.round.engine(self.number)

    def open_doubles(self) -> list[End]:
        """Those that can still be covered, the oldest first."""
        if not self.doubles:
            return []
        to_come = chain(self.boneyard, *(self.hands[player] for player in self.contenders()))
        numbers = set(chain.from_iterable(to_come))
        return [end for end in self.doubles if self.trains[end].number in numbers]

    def must_cover(self) -> End | None:
        """The only train that the player on turn may play on, because it ends in a double."""
        doubles, own = self.open_doubles(), train_of(self.turn)
        if self.turn in self.yet_to_run:
            return own if own in doubles else None
        return doubles[0] if doubles else None

    def plays(self) -> tuple[Play, ...]:
        ends = [(end, self.trains[end].number) for end in self._open_ends()]
        tiles = self.hands[self.turn]
        return tuple(Play(tile, end) for tile in tiles for end, number in ends if number in tile)

    def moves(self) -> Moves:
        if plays := self.plays():
            may_stop = self.turn in self.yet_to_run and self.has_laid and not self.must_cover()
            return Moves(plays, can_pass=may_stop)
        can_draw = bool(self.boneyard) and not self.has_drawn
        return Moves((), can_draw, not can_draw)

    def seat_view(self, have_won: tuple[int, ...] = ()) -> TrainsView:
        rivals = [player for player in self.contenders() if player != self.turn]
        return TrainsView(
            player=self.turn,
            hand=self.hands[self.turn],
            plays=self.plays(),
            trains=self.trains,
            held={player: len(self.hands[player]) for player in rivals},
            must_cover=self.must_cover(),
            on_first_run=self.turn in self.yet_to_run,
            double_blank=self.rules.double_blank or 0,
        )

    def play(self, tile: Tile, end: End | None, *, auto: bool = False) -> Self:
        tile, player = high_first(tile), self.turn
        train = self._check_play(tile, end).with_tile(tile)
        end, hand = train.end, without(self.hands[player], tile)
        table = replace(
            self,
            hands={**self.hands, player: hand},
            events=(*self.events, Played(player, tile, end, auto=auto)),
            idle_turns=0,
            outs=self.outs if hand else (*self.outs, player),
            trains={
                **self.trains,
                end: replace(train, marked=train.marked and train.owner != player),
            },
            doubles=(*(other for other in self.doubles if other != end), *[end] * is_double(tile)),
            has_drawn=self.has_drawn and not is_double(tile),
            has_laid=True,
        )
        goes_on = end in table.open_doubles() or (player in self.yet_to_run and table.plays())
        return (table if hand and goes_on else table._next_turn())._end_if_over()

    def draw(self, *, auto: bool = False) -> Self:
        if self.has_drawn and self._moves_if_stuck().can_pass:
            raise illegal("has_drawn", "You have had your one draw, so you must pass.")
        return replace(super().draw(auto=auto), has_drawn=True)

    def pass_turn(self, *, auto: bool = False) -> Self:
        moves = self.moves()
        if not moves.can_pass:
            self._check_stuck_for_good()
        table = self if moves.plays else self._marking([self.turn])
        return table._move_on(Passed(self.turn, auto))

    def withdraw(self, players: Sequence[int], pick: Callable[[list[int]], int]) -> Self:
        """It is always a step, since it changes where the others may play."""
        left = Left(tuple(players), self.turn if self.turn in players else players[0])
        table = replace(
            self._marking(players)._noting(left),
            withdrawn=(*self.withdrawn, *players),
            yet_to_run=tuple(player for player in self.yet_to_run if player not in players),
        )
        if table._lacks_rivals():
            return table._abandon()
        return (table._next_turn() if self.turn in players else table)._end_if_over()

    @classmethod
    def _first_opening(cls, hands: Mapping[int, Hand], random: Random) -> Dealt:
        return Dealt(random.choice(list(hands)), forced=False)

    def _skip_turn(self, *, stuck: bool) -> Self:
        return self._marking([self.turn])._move_on(Skipped(self.turn))

    def _is_over(self) -> bool:
        if self.outs and not self.yet_to_run:
            return True
        numbers = {train.number for train in self.trains.values()}
        return not self.boneyard and self._nobody_can_match(numbers)

    def _open_ends(self) -> list[End]:
        if self.turn in self.yet_to_run:
            return [train_of(self.turn)]
        if end := self.must_cover():
            return [end]
        trains = self.trains.values()
        return [train.end for train in trains if train.marked or train.owner in (None, self.turn)]

    def _check_play(self, tile: Tile, end: End | None) -> Train:
        check_held(tile, self.hands[self.turn])
        train = self.trains[check_end(end, self.trains)]
        self._check_open(train.end)
        check_fit(tile, train.end, train.number)
        return train

    def _check_open(self, end: End) -> None:
        if end in self._open_ends():
            return
        if self.turn in self.yet_to_run:
            raise illegal("own_train_first", "On your first turn, play on your own train.")
        if double := self.must_cover():
            number = self.trains[double].number
            message = f"Cover the double {number} on `{double}` first."
            raise illegal("cover_the_double", message, end=double, number=number)
        raise illegal("train_not_marked", f"`{end}` has no marker.", end=end)

    def _marking(self, players: Sequence[int]) -> Self:
        marked = {end: replace(self.trains[end], marked=True) for end in map(train_of, players)}
        return replace(self, trains=self.trains | marked)

    def _move_on(self, entry: Entry) -> Self:
        table = replace(self._noting(entry), idle_turns=self.idle_turns + 1)
        return table._next_turn()._end_if_over()

    def _next_turn(self) -> Self:
        return replace(
            self,
            turn=self._next_player(),
            yet_to_run=tuple(player for player in self.yet_to_run if player != self.turn),
            has_drawn=False,
            has_laid=False,
        )
