import { installFromDebian } from './debian.mjs';
import { findPython } from './python.mjs';

if (!findPython()) installFromDebian('python3-requests');
if (!findPython()) {
  console.error('The long tests need python3 with the package "requests". Install them.');
  process.exit(1);
}
