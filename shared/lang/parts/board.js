export default {
  'board.end': '{end} end, on the {number}',
  'board.plus': '+{points}',
  'board.pips': { one: '{count} pip', other: '{count} pips' },
  'board.score': { one: '{count} point', other: '{count} points' },
  'board.out': 'Out!',
  'board.someone': 'A player who left',
  'board.team.0': 'Team A',
  'board.team.1': 'Team B',
  'board.wins_match': '{name} wins the match!',

  'board.title.domino': 'Domino!',
  'board.title.blocked': 'Blocked!',
  'board.title.target': 'Target reached!',
  'board.title.abandoned': 'Round given up',

  'board.story.domino': '{name} laid their last tile.',
  'board.story.blocked': '{name} has the fewest pips.',
  'board.story.tied': 'It’s a tie for the fewest pips, so nobody scores.',
  'board.story.target': '{name} got there in mid-round.',
  'board.story.abandoned': 'Nobody scores.',

  'board.sum.counted': { one: 'rival pip', other: 'rival pips' },
  'board.sum.deducted': 'own',
  'board.sum.unrounded': 'left',
  'board.sum.points': { one: 'point', other: 'points' },
  'board.sum.rounded': 'rounded',
};
