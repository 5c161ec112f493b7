import { MAX_MEGABYTES, MAX_MEGAPIXELS } from "../picture/file-check.js";

const CORNERS = ["Top left", "Top right", "Bottom right", "Bottom left"];

const listed = (numbers: number[]): string =>
  new Intl.ListFormat("en-GB").format(numbers.map((number) => (number ? String(number) : "the blank")));

export const enPicture = {
  pictureIntro: "Give a screenshot or a photo of the scrambled puzzle, up to 6x6. You can also paste or drop it here.",
  choosePicture: "Choose a picture",
  anotherPicture: "Another picture",
  camera: "Take a photo",
  removePicture: "Remove the picture",
  earlierPicture: "Bring back the last picture",
  notFromPicture: "This board is not from your picture, which you have not finished checking.",
  backToPicture: "Back to the picture",
  pictureStays: "It never leaves your browser, and stays here until you remove it.",
  notKept: "This browser would not store the picture, so a reload will lose it.",
  opening: "Opening…",
  refusals: {
    unreadable: "That is not a picture that this browser can read. JPEG and PNG will do.",
    "cut-short": "That picture is cut short. Save or download it again.",
    "too-large": `That picture is too large: the most is ${MAX_MEGABYTES} MB and ${MAX_MEGAPIXELS} million pixels.`,
    "too-small": "That picture is too small to make out its pieces.",
  },

  isThisTheBoard: "Is this the board?",
  yourPicture: "Your picture",
  cornersHelp: "Drag the corners to those of the tiles, inside any frame.",
  cornerHandle: (index: number): string => `${CORNERS[index]} corner. The arrow keys move it, and faster with Shift`,
  badCorners: "The corners must not cross, and must leave room for the pieces.",
  blankHelp: (row: number, column: number): string =>
    `The blank is taken to be in row ${row}, column ${column}. If it is not, tap it.`,
  putTogether: "Put it together",
  hasNumbers: "It has numbers",

  puttingTogether: "Putting it together…",
  isThisThePicture: "Is this the picture?",
  putTogetherAs: "Put together. Tap two pieces to swap them",
  scrambled: "Scrambled",
  likePieces: "Pieces that look alike have the same number.",
  onlyAGuess: "No piece stands out as doubtful, but this is a guess. Check it.",
  doubtful: (numbers: number[]): string => `Doubtful, and marked ?: ${listed(numbers)}.`,
  manyDoubtful:
    "Many pieces are doubtful, and marked ?. Check the corners and the size, or give the finished picture. Numbers are not read: for those, go back to the corners.",
  manyDespiteReference:
    "Many pieces are doubtful, and marked ?. The finished picture may not match: check it, and the corners of both.",
  mixedUp: (numbers?: number[]): string =>
    `No moves reach this picture, so two pieces are probably mixed up${numbers ? `: perhaps ${listed(numbers)}` : ""}. If it is right as it is, the puzzle has no solution.`,
  swapPieces: (numbers: number[]): string => `Swap ${listed(numbers)}`,
  swapBack: "Undo my swap",
  myArrangement: "Bring back my arrangement",
  looksRight: "It looks right: solve",
  goalBlank: "The finished picture's blank",
  goalBlanks: {
    any: "Find it for me",
    "top-left": "Top left",
    "top-right": "Top right",
    "bottom-left": "Bottom left",
    "bottom-right": "Bottom right",
  },
  backToCorners: "Back to the corners",

  giveReference: "The game shows the finished picture",
  changeReference: "Change the finished picture",
  finishedPicture: "The finished picture",
  referenceHelp: "Drag the corners round the finished picture, or choose another image that shows it.",
  otherReference: "Choose another image",
  useReference: "Use it",
  noReference: "Do without",
  backToPieces: "Back to the pieces",
};

export type PictureText = typeof enPicture;
