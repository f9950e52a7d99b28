// Gives a page time to answer a move of the pointer.
import { nextFrame, pauseWhileBusy } from './settle.js';

// A tooltip or a shield that leaves on a timer is awaited for this many pauses of 10 ms.
const MAX_PAUSES = 50;

export async function awaitPointerAnswer() {
  await nextFrame();
  await pauseWhileBusy(MAX_PAUSES);
}
