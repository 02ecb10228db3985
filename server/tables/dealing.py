"""Which kind of table a game is played on."""

from ..game.games import game_of
from ..game.round import TrainRound
from ..game.rules import Rules
from .line_table import LineTable
from .train_table import TrainTable

AnyTable = LineTable | TrainTable


def table_for(rules: Rules) -> type[AnyTable]:
    return TrainTable if isinstance(game_of(rules).round, TrainRound) else LineTable
