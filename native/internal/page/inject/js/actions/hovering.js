// Gives a page time to answer a move of the pointer.
import { askProbe } from '../dom/facts.js';
import { nextFrame, pause } from './settle.js';

// A tooltip or a shield that leaves on a timer is awaited for this many pauses of 10 ms.
const MAX_PAUSES = 50;

export async function awaitPointerAnswer() {
  await nextFrame();
  for (let pauses = 0; pauses < MAX_PAUSES && askProbe('busy'); pauses++) await pause();
}
