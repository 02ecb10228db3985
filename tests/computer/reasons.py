"""Each reason, checked against the real table, hidden tiles and all."""

from domino_party.game.tiles import is_double, pips
from tests.computer.positions import hidden_tiles


def _next(table, *, ally):
    sides, order = table.sides(), table.game.round.turns_after(table.hands, table.turn)
    others = [player for player in order[:-1] if player in table.contenders()]
    return next(p for p in others if (sides[p] == sides[table.turn]) == ally)


def _numbers(tiles):
    return {half for tile in tiles for half in tile}


def _most_scored(laid, tiles):
    game, ends = laid.game, laid.line.ends().items()
    lines = [game.round.lay(laid.line, t, end) for t in tiles for end, n in ends if n in t]
    return max(map(game.scorer.for_play, lines), default=0)


def _unseen(table):
    """In a game with no drawing, the tiles that were not dealt are on no table."""
    tiles = list(table.game.round.tiles_for(len(table.hands)))
    laid = [entry.tile for entry in table.log if hasattr(entry, "tile")]
    for tile in (*laid, *table.hands[table.turn]):
        tiles.remove(tile)
    assert set(hidden_tiles(table)) <= set(tiles)
    return tiles


def _counts(table, play):
    """Those that a reason may quote, each with the sign that makes more of it better."""
    laid, unseen = table.play(play.tile, play.end), _unseen(table)
    ends, kept = set(laid.line.ends().values()), laid.hands[table.turn]
    return {
        "scores": (laid.log[-1].points, 1),
        "heaviest": (sum(play.tile), 1),
        "keeps_options": (sum(bool(ends & set(tile)) for tile in kept), 1),
        "keeps_variety": (len(_numbers(kept)), 1),
        "few_answers": (sum(bool(ends & set(tile)) for tile in unseen), -1),
        "gives_little": (_most_scored(laid, unseen), -1),
    }


def _blocks(table, play):
    laid = table.play(play.tile, play.end)
    return _numbers([*_unseen(table), *laid.hands[table.turn]]).isdisjoint(
        laid.line.ends().values()
    )


def is_true(table, play, reason, params, others, *, over=all):
    """A count must be as good as `over` the others', and a superlative's always as all."""
    laid, counts = table.play(play.tile, play.end), _counts(table, play)
    ends, kept = set(laid.line.ends().values()), laid.hands[table.turn]
    if reason in counts:
        (own, sign), theirs = counts[reason], [_counts(table, other)[reason][0] for other in others]
        over = all if reason in ("heaviest", "few_answers") else over
        is_best = reason == "scores" or over(sign * own >= sign * other for other in theirs)
        return [*params.values()] == [own] and is_best
    match reason, params:
        case "only_play", {}:
            lines = [table.play(other.tile, other.end).line for other in table.plays()]
            outcomes = {tuple(sorted(line.ends().values())) for line in lines}
            return len(outcomes) == len({other.tile for other in table.plays()}) == 1
        case "goes_out", {}:
            return not kept
        case "sheds_double", {}:
            return is_double(play.tile)
        case "owns_end", {"number": number}:
            return number in ends & _numbers(kept) - _numbers(_unseen(table))
        case "blocks", {"pips": held}:
            return _blocks(table, play) and held == pips(kept)
        case "stays_open", {}:
            return not _blocks(table, play) and any(_blocks(table, other) for other in others)
        case "frees_partner", {"player": player, "number": number}:
            covers = table.line.ends()[play.end] == number and number not in ends
            lacks = number not in _numbers(table.hands[player])
            return player == _next(table, ally=True) and covers and lacks
    lacked = ends - _numbers(table.hands[params["player"]])
    return (
        params["player"] == _next(table, ally=False)
        and {
            "rival_lacks": params.get("number") in lacked,
            "rival_lacks_both": ends == lacked == {params.get("number")},
            "rival_stuck": ends == lacked,
        }[reason]
    )


def is_true_over(table, better, reason, params, played):
    """A review's count also comes with that of the play that was made, which it beats."""
    own = {name: value for name, value in params.items() if name != "played"}
    if count := _counts(table, played).get(reason):
        (theirs, sign), [figure] = count, own.values()
        if params["played"] != theirs or sign * figure <= sign * theirs:
            return False
    return is_true(table, better, reason, own, [played])
