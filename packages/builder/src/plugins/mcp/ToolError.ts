/** Something that the agent asked for and the site lacks. Its message says what to try, and is safe to send. */
export class Mistake extends Error {}
