//! All of one QuickJS runtime's memory in one block, which can be put back as it was.
//!
//! That undoes whatever a script has done, for the cost of copying what was in use. A new runtime
//! would cost a hundred times as much.

use std::alloc::{self, Layout};
use std::cell::RefCell;
use std::ptr::{self, NonNull};
use std::rc::Rc;

use rquickjs::allocator::Allocator;

use super::stopwatch::Stopwatch;

/// Well above any budget, so a script is mostly stopped before an allocation fails. The system gives
/// pages only as they are touched.
const CAPACITY: usize = 64 << 20;
/// Each piece begins with its size. This is also the alignment.
const HEADER: usize = 16;
/// Sizes are rounded up to eighths of a power of two.
const SMALLEST_POWER: usize = 8 * HEADER;
const CLASSES: usize = 8 * (CAPACITY / SMALLEST_POWER).ilog2() as usize + 8;
/// A run that is late gets no piece of this size. That ends a loop over a costly built-in, such as
/// a sort, long before QuickJS next asks whether to go on.
const LARGE: usize = 16 << 10;
const LAYOUT: Layout = match Layout::from_size_align(CAPACITY, HEADER) {
    Ok(layout) => layout,
    Err(_) => panic!("the capacity is too large"),
};

pub(super) struct Heap {
    block: NonNull<u8>,
    books: RefCell<Books>,
    pub stopwatch: Stopwatch,
}

#[derive(Clone)]
struct Books {
    /// Nothing from here on has been given out.
    top: usize,
    /// For each class of size, the offset of a free piece, or 0. That holds the offset of the next.
    free: [u32; CLASSES],
    has_refused: bool,
}

/// A heap at one moment.
pub(super) struct Image {
    books: Books,
    bytes: Box<[u8]>,
}

/// A size's class, and what it is rounded up to.
fn class_of(size: usize) -> (usize, usize) {
    let power = size.next_power_of_two().max(SMALLEST_POWER);
    let eighths = size.div_ceil(power / 8).max(1);
    (8 * (power / SMALLEST_POWER).ilog2() as usize + eighths - 1, eighths * (power / 8))
}

impl Heap {
    pub fn new() -> Option<Rc<Self>> {
        // SAFETY: the layout is not empty.
        let block = NonNull::new(unsafe { alloc::alloc_zeroed(LAYOUT) })?;
        let books = Books { top: 0, free: [0; CLASSES], has_refused: false };
        Some(Rc::new(Self { block, books: books.into(), stopwatch: Stopwatch::default() }))
    }

    /// Whether more than this has been in use, or been asked for in vain.
    pub fn has_exceeded(&self, bytes: usize) -> bool {
        let books = self.books.borrow();
        books.has_refused || books.top > bytes
    }

    pub fn image(&self) -> Image {
        let books = self.books.borrow().clone();
        // SAFETY: `top` is within the block, which was zeroed.
        let bytes = unsafe { std::slice::from_raw_parts(self.block.as_ptr(), books.top) }.into();
        Image { books, bytes }
    }

    /// # Safety
    ///
    /// The image must be of this heap. Whatever points into the heap from outside must be the same
    /// now as when the image was taken.
    pub unsafe fn restore(&self, Image { books, bytes }: &Image) {
        // SAFETY: the bytes came from the start of the block.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), self.block.as_ptr(), bytes.len()) };
        self.books.borrow_mut().clone_from(books);
    }

    fn take(&self, size: usize) -> *mut u8 {
        if size >= LARGE && self.stopwatch.look() {
            return ptr::null_mut();
        }
        let books = &mut *self.books.borrow_mut();
        let (class, rounded) = class_of(size.min(CAPACITY));
        let free = books.free[class] as usize;
        if free == 0 && books.top + HEADER + rounded > CAPACITY {
            books.has_refused = true;
            return ptr::null_mut();
        }
        // SAFETY: a free piece, or the room above `top`, is within the block and aligned.
        unsafe {
            if free != 0 {
                let piece = self.block.as_ptr().add(free);
                books.free[class] = piece.cast::<u32>().read();
                return piece;
            }
            let header = self.block.as_ptr().add(books.top);
            books.top += HEADER + rounded;
            header.cast::<usize>().write(rounded);
            header.add(HEADER)
        }
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        // SAFETY: the block was allocated with this layout, and its runtime has gone.
        unsafe { alloc::dealloc(self.block.as_ptr(), LAYOUT) };
    }
}

/// A runtime's hold on its heap.
pub(super) struct InHeap(pub Rc<Heap>);

// SAFETY: pieces are aligned, do not overlap, and are at least as large as their headers say.
unsafe impl Allocator for InHeap {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.0.take(size)
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        let size = count.saturating_mul(size);
        let piece = self.0.take(size);
        if !piece.is_null() {
            // SAFETY: the piece has room for it.
            unsafe { piece.write_bytes(0, size) };
        }
        piece
    }

    unsafe fn dealloc(&mut self, piece: *mut u8) {
        // SAFETY: `take` gave this piece, and nothing uses it any more.
        unsafe {
            let first = &mut self.0.books.borrow_mut().free[class_of(Self::usable_size(piece)).0];
            piece.cast::<u32>().write(*first);
            *first = piece.offset_from(self.0.block.as_ptr()) as u32;
        }
    }

    unsafe fn realloc(&mut self, piece: *mut u8, size: usize) -> *mut u8 {
        if piece.is_null() {
            return self.0.take(size);
        }
        // SAFETY: `take` gave both pieces, and the new one is the larger.
        unsafe {
            let room = Self::usable_size(piece);
            if size <= room {
                return piece;
            }
            let larger = self.0.take(size);
            if !larger.is_null() {
                ptr::copy_nonoverlapping(piece, larger, room);
                self.dealloc(piece);
            }
            larger
        }
    }

    unsafe fn usable_size(piece: *mut u8) -> usize {
        // SAFETY: `take` wrote this header.
        unsafe { piece.sub(HEADER).cast::<usize>().read() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_rounded_up_within_its_class() {
        let sizes = (0..5_000).chain((7..=CAPACITY.ilog2()).map(|power| (1 << power) - 1));
        for size in sizes.chain([CAPACITY]) {
            let (class, rounded) = class_of(size);
            assert!(class < CLASSES && rounded >= size && rounded % HEADER == 0, "{size}");
            assert_eq!(class_of(rounded), (class, rounded));
        }
    }
}
