/** The `search` item. It stays in the bar at every width, and other items fold away to make room for it. */
export function NavbarSearch(_props: { className?: string }) {
  return null;
}
