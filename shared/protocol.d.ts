// Written by scripts/write_types.py from server/protocol.py. Do not edit.

export type End = string;

export type ArmName = "left" | "right" | "up" | "down";

export type Tile = [number, number];

export type Hand = Tile[];

export type Dealt = {
  kind: "deal";
  player: number;
  forced: boolean;
};

export type Bonus = {
  name: string;
  player: number;
  points: number;
};

export type Played = {
  kind: "play";
  player: number;
  tile: Tile;
  end: string | null;
  points?: number;
  auto?: boolean;
  bonus?: Bonus;
};

export type Drew = {
  kind: "draw";
  player: number;
  auto?: boolean;
};

export type Passed = {
  kind: "pass";
  player: number;
  auto?: boolean;
  bonus?: Bonus;
};

export type Skipped = {
  kind: "skip";
  player: number;
  bonus?: Bonus;
};

export type HandedOver = {
  kind: "hand_over";
  player: number;
  to: number;
};

export type Entry = Dealt | Played | Drew | Passed | Skipped | HandedOver;

export type Level = "easy" | "expert" | "hard" | "master" | "medium";

export type Opening = "highest" | "rotate" | "winner";

export type Counts = "all" | "rivals";

export type Block = "blocker_or_next" | "lighter_team" | "lightest_player";

export type ResultKind = "abandoned" | "blocked" | "domino" | "target";

export type WhenAbsent = "computer" | "skip" | "wait";

export type Phase = "lobby" | "match_over" | "playing" | "round_over";

export type Feeling = "clap" | "fire" | "groan" | "laugh" | "love" | "wow";

export type PlayTile = {
  type: "play";
  step: number;
  tile: Tile;
  end?: string | null;
  ref?: number | string | null;
};

export type Draw = {
  type: "draw";
  step: number;
  ref?: number | string | null;
};

export type Pass = {
  type: "pass";
  step: number;
  ref?: number | string | null;
};

export type HandOver = {
  type: "hand_over";
  step: number;
  ref?: number | string | null;
};

export type Move = PlayTile | Draw | Pass | HandOver;

export type Ping = {
  type: "ping";
  ref?: number | string | null;
};

export type Watch = {
  type: "watch";
  key?: string | null;
  ref?: number | string | null;
};

export type Join = {
  type: "join";
  name?: string | null;
  token?: string | null;
  new_token?: string | null;
  unique?: boolean;
  take_back?: boolean;
  since?: number | null;
  badge?: number | null;
  key?: string | null;
  ref?: number | string | null;
};

export type Claim = {
  type: "claim";
  player: number | null;
  move?: boolean;
  new_token?: string | null;
  ref?: number | string | null;
};

export type AnswerClaim = {
  type: "answer_claim";
  claim: number;
  approve: boolean;
  ref?: number | string | null;
};

export type GetSheet = {
  type: "get_sheet";
  ref?: number | string | null;
};

export type GetHint = {
  type: "get_hint";
  step: number;
  ref?: number | string | null;
};

export type Uncover = {
  type: "uncover";
  player: number | null;
  ref?: number | string | null;
};

export type React = {
  type: "react";
  feeling: Feeling;
  player?: number | null;
  ref?: number | string | null;
};

export type Keep = {
  type: "keep";
  name: string;
  ref?: number | string | null;
};

export type Forget = {
  type: "forget";
  regular: number;
  ref?: number | string | null;
};

export type Start = {
  type: "start";
  ref?: number | string | null;
};

export type AddPlayer = {
  type: "add_player";
  name: string;
  unique?: boolean;
  badge?: number | null;
  ref?: number | string | null;
};

export type Rename = {
  type: "rename";
  name: string;
  player?: number | null;
  ref?: number | string | null;
};

export type PickBadge = {
  type: "pick_badge";
  badge: number;
  player?: number | null;
  ref?: number | string | null;
};

export type SitOut = {
  type: "sit_out";
  out: boolean;
  player?: number | null;
  ref?: number | string | null;
};

export type PairUp = {
  type: "pair_up";
  partner: number | null;
  player?: number | null;
  ref?: number | string | null;
};

export type Leave = {
  type: "leave";
  player?: number | null;
  ref?: number | string | null;
};

export type SetRules = {
  type: "set_rules";
  game?: string | null;
  target?: number | null;
  opening?: Opening | null;
  partners?: boolean | null;
  rounds?: number | null;
  counts?: Counts | null;
  block?: Block | null;
  capicua?: number | null;
  chuchazo?: number | null;
  pase_corrido?: number | null;
  pase_de_salida?: number | null;
  premios?: boolean | null;
  six_love?: boolean | null;
  first_turn?: "one" | "run" | null;
  double_blank?: 0 | 25 | 50 | null;
  ref?: number | string | null;
};

export type SetSettings = {
  type: "set_settings";
  absent?: WhenAbsent | null;
  turn_timer?: number | null;
  locked?: boolean | null;
  deal_on_tap?: boolean | null;
  fast?: boolean | null;
  hints?: boolean | null;
  tracker?: boolean | null;
  shared_screen?: boolean | null;
  apart?: boolean | null;
  forced_moves?: boolean | null;
  reactions?: boolean | null;
  winners_stay?: boolean | null;
  all_rotate?: boolean | null;
  ref?: number | string | null;
};

export type AddComputer = {
  type: "add_computer";
  level: Level;
  ref?: number | string | null;
};

export type Remove = {
  type: "remove";
  player: number;
  ref?: number | string | null;
};

export type Reorder = {
  type: "reorder";
  players: number[];
  ref?: number | string | null;
};

export type MakeHost = {
  type: "make_host";
  player: number;
  ref?: number | string | null;
};

export type Readmit = {
  type: "readmit";
  player: number;
  ref?: number | string | null;
};

export type Bench = {
  type: "bench";
  player: number;
  out: boolean;
  ref?: number | string | null;
};

export type Pause = {
  type: "pause";
  paused: boolean;
  ref?: number | string | null;
};

export type Show = {
  type: "show";
  record: number | null;
  frame?: number;
  ref?: number | string | null;
};

export type Skip = {
  type: "skip";
  step: number;
  ref?: number | string | null;
};

export type DealNow = {
  type: "deal_now";
  step: number;
  ref?: number | string | null;
};

export type Redeal = {
  type: "redeal";
  ref?: number | string | null;
};

export type EndMatch = {
  type: "end_match";
  ref?: number | string | null;
};

export type ClientMessage = Ping | Watch | Join | Claim | AnswerClaim | GetSheet | GetHint | Uncover | React | Keep | Forget | PlayTile | Draw | Pass | HandOver | Start | AddPlayer | Rename | PickBadge | SitOut | PairUp | Leave | SetRules | SetSettings | AddComputer | Remove | Reorder | MakeHost | Readmit | Bench | Pause | Show | Skip | DealNow | Redeal | EndMatch;

export type Rules = {
  game: string;
  target: number;
  opening: Opening;
  partners: boolean;
  rounds?: number;
  counts?: Counts;
  block?: Block;
  capicua?: number;
  chuchazo?: number;
  pase_corrido?: number;
  pase_de_salida?: number;
  premios?: boolean;
  six_love?: boolean;
  first_turn?: "one" | "run";
  double_blank?: 0 | 25 | 50;
};

export type Settings = {
  absent: WhenAbsent;
  turn_timer: number;
  locked: boolean;
  deal_on_tap: boolean;
  fast: boolean;
  hints: boolean;
  tracker: boolean;
  shared_screen: boolean;
  apart: boolean;
  forced_moves: boolean;
  reactions: boolean;
  winners_stay: boolean;
  all_rotate: boolean;
};

export type PlayerView = {
  id: number;
  name: string;
  computer: Level | null;
  connected: boolean;
  seated: boolean;
  tiles: number;
  score: number;
  badge: number;
  team?: number;
  rank?: number;
  wins?: number;
  sitting_out?: boolean;
  left?: boolean;
  stand_in?: boolean;
  wants_partner?: number;
  streak?: number;
};

export type Spinner = {
  number: number;
  arm: "left" | "right" | null;
  index: number;
};

export type Line = {
  opening: Tile;
  left: Tile[];
  right: Tile[];
  up?: Tile[];
  down?: Tile[];
  spinner?: Spinner;
};

export type Term = {
  name: string;
  value: number;
};

export type Revealed = {
  player: number;
  hand: Tile[];
  pips: number;
  points: number;
  won: boolean;
  counted: boolean;
  working?: Term[];
};

export type Result = {
  kind: ResultKind;
  winner: number | null;
  points: number;
  counted: number;
  deducted: number;
  hands: Revealed[];
  working: Term[];
  bonuses?: Bonus[];
  missed?: Record<number, number>;
  wiped?: Record<number, number>;
  shutout?: boolean;
  cut_short?: boolean;
};

export type Award = {
  name: string;
  players: number[];
  value: number;
};

export type Winner = {
  name: string;
  badge: number;
  wins: number;
};

export type Person = {
  id: number;
  name: string;
  badge: number;
};

export type Train = {
  end: string;
  owner: number | null;
  number: number;
  tiles: Tile[];
  marked: boolean;
};

export type Countdown = {
  kind: "deal" | "give_up" | "skip" | "stand_in" | "turn";
  seconds: number;
  total: number;
  running: boolean;
};

export type ClaimView = {
  id: number;
  player: number;
  approvers: number[];
  display_approves: boolean;
};

export type QueueView = {
  waiting: number[];
  up_next: number[];
  next_seats: (number | null)[];
};

export type Tracker = {
  unplayed: Tile[];
  lacks: Record<number, number[]>;
};

export type Showing = {
  record: number;
  frame: number;
};

export type RoomView = {
  code: string;
  phase: Phase;
  step: number;
  host: number | null;
  rules: Rules;
  settings: Settings;
  players: PlayerView[];
  round: number;
  sets: number;
  boneyard: number;
  turn: number | null;
  line: Line | null;
  ends: Record<string, number>;
  last: Dealt | Played | Drew | Passed | Skipped | HandedOver | null;
  result: Result | null;
  winners?: number[];
  awards?: Award[];
  last_lap?: number[];
  doubled?: boolean;
  tally?: Winner[];
  matches?: number;
  name?: string;
  removed?: Person[];
  ends_count?: Record<string, number>;
  ends_sum?: number;
  engine?: number;
  trains?: Train[];
  open_doubles?: string[];
  must_cover?: string;
  yet_to_run?: number[];
  countdown?: Countdown;
  can_deal?: boolean;
  paused?: boolean;
  nobody_moved?: boolean;
  full?: boolean;
  all_dealt?: boolean;
  skip_lays?: boolean;
  claims?: ClaimView[];
  queue?: QueueView;
  tracker?: Tracker;
  showing?: Showing;
  next_rules?: Rules;
  next_order?: number[];
  rules_chosen?: boolean;
  rounds_per_target?: Record<number, number>;
};

export type Play = {
  tile: Tile;
  end: string | null;
  points?: number;
};

export type YouView = {
  id: number;
  hand: Tile[];
  plays: Play[];
  can_draw: boolean;
  can_pass: boolean;
  places?: number[];
  covered?: boolean;
  can_approve?: number[];
  can_hand_over?: boolean;
  has_key?: boolean;
};

export type Snapshot = {
  type: "snapshot";
  room: RoomView;
  you: YouView | null;
};

export type Welcome = {
  type: "welcome";
  player: number;
  token: string;
  missed?: Entry[];
  ref?: number | string | null;
};

export type ServerError = {
  type: "error";
  code: string;
  message: string;
  reason: string;
  params: Record<string, unknown>;
  ref?: number | string | null;
};

export type Pong = {
  type: "pong";
  ref?: number | string | null;
};

export type SheetRow = {
  kind: ResultKind;
  winner: number | null;
  points: number;
  scores: Record<number, number>;
  number: number;
  gains: Record<number, number>;
  winning_side: number | null;
  wiped?: boolean;
  bonuses?: Record<number, Term[]>;
  record?: number;
};

export type Standing = {
  id: number;
  name: string;
  badge: number;
  team?: number;
  score?: number;
  rank?: number;
};

export type SheetSide = {
  side: number;
  members: Person[];
  total: number;
  rank?: number;
  in_play?: number;
  late_start?: number;
};

export type Sheet = {
  type: "sheet";
  rounds: SheetRow[];
  last_result: Result | null;
  last_players: Standing[];
  last_winners: number[];
  sides: SheetSide[];
  tally: Winner[];
  engines?: number[];
  ref?: number | string | null;
};

export type Hint = {
  type: "hint";
  step: number;
  tile: Tile;
  end: string | null;
  reason: string;
  params: Record<string, number>;
  ref?: number | string | null;
};

export type Reaction = {
  type: "reaction";
  feeling: Feeling;
  player: number | null;
};

export type ServerMessage = Snapshot | Welcome | ServerError | Pong | Sheet | Hint | Reaction;

export type Card = {
  suits: Tile;
  for_crowds: boolean;
  forced_moves: boolean;
};

export type GameFacts = {
  layout: "line" | "trains";
  top: number;
  hand_size: number;
  draws: boolean;
  clockwise: boolean;
  seats: number | null;
  spinner: boolean;
  last_lap: boolean;
  hands_over: boolean;
  levels: Level[];
  scoring: string;
  ends_score: boolean;
  lowest_wins: boolean;
  options: string[];
  defaults: Rules;
  targets: number[];
  card: Card;
};

export type Count = {
  played: number;
  won: number;
};

export type Regular = {
  id: number;
  name: string;
  badge: number;
  last_played: number;
  tonight: Count;
  all_time: Count;
};

export type Standings = {
  matches: number;
  regulars: Regular[];
};

export type MatchResult = {
  number: number;
  ended: number;
  rules: Rules;
  rounds: SheetRow[];
  sides: SheetSide[];
  winners: number[];
  computers: Record<number, Level>;
  regulars: Record<number, number>;
  engines: number[];
  doubled: boolean;
};

export type Results = {
  results: MatchResult[];
  next: number | null;
};

export type Frame = {
  room: RoomView;
  hands: Record<number, Tile[]>;
  plays: Play[];
  is_choice: boolean;
};

export type Replay = {
  frames: Frame[];
  can_review: boolean;
};

export type Judgement = {
  better?: Play;
  points?: number;
  reason?: string;
  params?: Record<string, number>;
  instead?: Frame;
};
