// The errors that the daemon knows by their names.

/** Says why an action cannot be done. The message follows the element's ref. */
export class Refusal extends Error {
  name = 'Refusal';
}

/** Stops an action whose element has changed since it was verified. */
export class Changed extends Error {
  name = 'Changed';
  message = 'the element changed';
}
