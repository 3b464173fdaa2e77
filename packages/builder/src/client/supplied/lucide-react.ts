// oxlint-disable-next-line no-restricted-imports -- Only the bundler reads this, for a site that imports the library.
export * from 'lucide-react';
