// Memory is only ever handed out. Each thread's instance grows the shared memory for itself, so none needs a lock.

const PAGE_BITS: usize = 16;
const CACHE_LINE: usize = 64;

let next: usize = 0;
let end: usize = 0;

/** Zeroed, and aligned to a cache line. Traps when the memory cannot grow. */
export function allocate(bytes: usize): usize {
  const size = (bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  if (size > end - next) {
    const pages = (size >> PAGE_BITS) + 1;
    const first = memory.grow(<i32>pages);
    if (first < 0) unreachable();
    next = (<usize>first) << PAGE_BITS;
    end = next + (pages << PAGE_BITS);
  }
  next += size;
  return next - size;
}
