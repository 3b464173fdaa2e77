/**
 * JSON that cannot end the `<script>` element around it.
 * @internal
 */
export const inlineJson = (value: unknown) => JSON.stringify(value).replace(/</g, '\\u003c');
