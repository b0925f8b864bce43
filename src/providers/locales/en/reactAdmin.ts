export { default as messages } from 'ra-language-english';
