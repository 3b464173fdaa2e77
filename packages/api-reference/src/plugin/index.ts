export { methods } from '../model/methods.ts';
