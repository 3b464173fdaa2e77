/** Where the `search` navbar item is drawn. It is empty until the site has a search. */
export function NavbarSearch(_props: { className?: string }) {
  return null;
}
