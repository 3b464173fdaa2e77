declare module '@lectern/theme/algolia.css';
declare module '@lectern/theme/blog.css';
