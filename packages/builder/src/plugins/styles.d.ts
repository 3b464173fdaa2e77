declare module '@lectern/theme/algolia.css';
