export default {
  'panels.close': 'Close',
  'panels.cancel': 'Cancel',
  'panels.language': 'Language',
  'panels.claim.notice': 'Someone is asking for {name}’s place.',
  'panels.claim.question': 'Someone is asking for {name}’s place. Is it really {name}?',
  'panels.claim.allow': 'Allow',
  'panels.claim.deny': 'Deny',
  'panels.claim.allow_for': 'Allow the claim to {name}’s place',
  'panels.claim.deny_for': 'Deny the claim to {name}’s place',

  'rules.game.draw': 'Classic draw',
  'rules.game.block': 'Block',
  'rules.game.fives': 'All Fives',
  'rules.partners': 'Partners',
  'rules.chip.target': 'First to {target}',
  'rules.chip.highest': 'Highest double opens',
  'rules.chip.winner': 'Winner opens',
};
