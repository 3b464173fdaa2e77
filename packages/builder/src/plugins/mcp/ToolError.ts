/** The agent asked for something that the site does not have. The message says what to try, and is safe to send. */
export class ToolError extends Error {}
