import '@lectern/theme/styles.css';
import '@lectern/theme/fonts.css';

export { default } from './preview/annotations.ts';
