import { MAX_MEGABYTES, MAX_MEGAPIXELS } from "../picture/file-check.js";
import type { PictureText } from "./en-picture.js";

const CORNERS = ["左上", "右上", "右下", "左下"];

const listed = (numbers: number[]): string => numbers.map((number) => number || "空格").join("、");

export const zhPicture: PictureText = {
  pictureIntro: "请提供打乱后的拼图的截图或照片，最大 6x6。也可以直接粘贴或拖到这里。",
  choosePicture: "选择图片",
  anotherPicture: "换一张图片",
  camera: "拍照",
  removePicture: "移除图片",
  earlierPicture: "恢复上一张图片",
  notFromPicture: "你的图片还没有核对完，这个棋盘并非来自它。",
  backToPicture: "返回图片",
  pictureStays: "图片不会离开你的浏览器，在你移除之前会一直保留。",
  notKept: "浏览器无法保存这张图片，重新加载后它会丢失。",
  opening: "正在打开…",
  refusals: {
    unreadable: "这不是浏览器能读取的图片，请用 JPEG 或 PNG。",
    "cut-short": "这张图片不完整，请重新保存或下载。",
    "too-large": `这张图片太大，上限是 ${MAX_MEGABYTES} MB、${MAX_MEGAPIXELS * 100} 万像素。`,
    "too-small": "这张图片太小，看不清各个方块。",
  },

  isThisTheBoard: "是这个棋盘吗？",
  yourPicture: "你的图片",
  cornersHelp: "把四个角拖到方块区域的四角，不含边框。",
  cornerHandle: (index) => `${CORNERS[index]}角。可用方向键移动，按住上档键移动更快`,
  badCorners: "四个角不能交叉，围出的区域也不能太小。",
  blankHelp: (row, column) => `暂定空格在第 ${row} 行、第 ${column} 列。如果不对，请点一下空格。`,
  putTogether: "拼起来",
  hasNumbers: "方块上是数字",

  puttingTogether: "正在拼…",
  isThisThePicture: "是这幅图吗？",
  putTogetherAs: "拼好的。点选两块即可交换",
  scrambled: "打乱的",
  likePieces: "看起来一样的方块编号相同。",
  onlyAGuess: "没有特别可疑的方块，但这只是推测，请核对。",
  doubtful: (numbers) => `不确定的方块已标上 ?：${listed(numbers)}。`,
  manyDoubtful:
    "很多方块都不确定，已标上 ?。请检查四角和大小，或提供完整的原图。数字无法识别，如果方块上是数字，请返回调整四角。",
  manyDespiteReference: "很多方块都不确定，已标上 ?。原图可能不匹配，请检查原图以及两张图的四角。",
  mixedUp: (numbers) =>
    `怎么移动都拼不成这幅图，很可能有两块弄反了${numbers ? `，也许是 ${listed(numbers)}` : ""}。如果图没有错，那么这个拼图无解。`,
  swapPieces: (numbers) => `交换 ${listed(numbers)}`,
  swapBack: "撤销交换",
  myArrangement: "恢复我排的顺序",
  looksRight: "没错，求解",
  goalBlank: "拼好后空格的位置",
  goalBlanks: {
    any: "自动判断",
    "top-left": "左上",
    "top-right": "右上",
    "bottom-left": "左下",
    "bottom-right": "右下",
  },
  backToCorners: "返回调整四角",

  giveReference: "游戏里有完整的原图",
  changeReference: "更换原图",
  finishedPicture: "完整的原图",
  referenceHelp: "拖动四个角框住原图，或另选一张含有原图的图片。",
  otherReference: "另选图片",
  useReference: "使用它",
  noReference: "不用原图",
  backToPieces: "返回",
};
