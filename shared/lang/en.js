import board from './parts/board.js';
import controller from './parts/controller.js';
import display from './parts/display.js';
import panels from './parts/panels.js';
import plumbing from './parts/plumbing.js';

export default { ...plumbing, ...board, ...display, ...controller, ...panels };
