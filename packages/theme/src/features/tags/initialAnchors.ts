/** The first tag with each initial has it as an anchor, as in an index that is grouped by letter. */
export const initialAnchors = (tags: { label: string }[]) =>
  tags
    .map(({ label }) => [...label][0]?.toUpperCase())
    .map((initial, index, all) => (all.indexOf(initial) === index ? initial : undefined));
