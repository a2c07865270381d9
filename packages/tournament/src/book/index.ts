export { formatBook, MAX_BOOK_POSITIONS, parseBook, readBook, type ShippedBook, shippedBookFor } from "./book-file.js";
export { type BookExit, type BookMove, OpeningBook } from "./opening-book.js";
export { type Trail, trailOf, visitsOf } from "./trail.js";
