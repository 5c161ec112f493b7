import type { Text } from "./en.js";
import { duration, grouped } from "./format.js";
import { inChinese } from "./zh-faults.js";

const DIRECTIONS = { D: "下", L: "左", R: "右", U: "上" };

const oddness = (count: number): string => (count % 2 === 0 ? "偶" : "奇");

export const zh: Text = {
  language: "zh-Hans",
  views: { setup: "设置", solve: "求解", play: "试玩", learn: "学习", goal: "目标", tap: "录入棋盘" },
  copyLink: "复制链接",
  copied: "已复制",
  badAddress: (fault) => `无法读取这个链接：${inChinese(fault)}。已为你准备了一个棋盘。`,
  fault: (fault) => `${inChinese(fault)}。`,
  viewNotLoaded: (view) => `“${view}”页面未能加载。`,
  chineseNotLoaded: "中文未能加载。",
  reload: "重新加载页面",
  blank: "空格",
  cell: (tile, row, column) =>
    `${tile === null ? "任意格" : tile === 0 ? "空格" : `方块 ${tile}`}，第 ${row} 行，第 ${column} 列`,
  board: "棋盘",
  goal: "目标",
  metric: "计步方式",
  metrics: { "single-tile": "每个方块一步", "multi-tile": "每次推动一步" },
  length: (count, metric) => `${grouped(count)} ${metric === "multi-tile" ? "次推动" : "步"}`,
  slide: ({ tile, direction, count }) =>
    count > 1 ? `把 ${tile} 等 ${count} 块一起向${DIRECTIONS[direction]}推` : `把 ${tile} 向${DIRECTIONS[direction]}滑`,
  timeline: {
    first: "回到开头",
    back: "上一步",
    play: "播放",
    pause: "暂停",
    forward: "下一步",
    last: "跳到结尾",
    position: "进度",
    speed: "速度",
  },
  working: "正在搜索…",
  buildingTables: "正在生成模式数据库…",
  searching: ({ nodes, lowerBound, length }) =>
    `${length ? `目前最短 ${grouped(length)} 步。` : ""}至少需要 ${grouped(lowerBound)} 步，已尝试 ${grouped(nodes)} 个状态。`,
  stop: "停止",
  stopped: "已停止",

  swapHelp: "依次点选两格，即可交换。",
  solveIt: "求解这个棋盘",
  playIt: "自己试试",
  newBoard: "新棋盘",
  difficulty: "难度",
  difficulties: { easy: "简单", medium: "中等", hard: "困难", random: "随机" },
  columns: "列数",
  rows: "行数",
  scramble: "打乱",
  sizeAndDifficulty: "大小和难度",
  paste: "或粘贴一个棋盘",
  useBoard: "使用这个棋盘",
  clear: "清空",
  notUsedYet: "显示的仍是之前的棋盘，你输入的内容还没有生效。",
  tapIn: "照着实物录入",
  changeGoal: "更改目标",
  goals: {
    standard: "标准",
    "blank-first": "空格在前",
    spiral: "螺旋",
    "first-row": "只排第一行",
    fringe: "第一行和第一列",
    rows: "各方块回到所在行",
    custom: "自定义",
  },
  goalLost: (goal) => `你自定义的目标已换成“${goal}”。`,
  bringBack: "恢复",
  why: "为什么？",
  solvable: "有解。",
  unsolvable: "无解。",
  parity: ({ inversions, goalInversions, blankRow, goalBlankRow }, evenWidth) =>
    evenWidth
      ? `逆序数加空格所在行号：棋盘为 ${inversions} + ${blankRow}（${oddness(inversions + blankRow)}），目标为 ${goalInversions} + ${goalBlankRow}（${oddness(goalInversions + goalBlankRow)}）。任何移动都不会改变其奇偶性。`
      : `棋盘的逆序数为 ${inversions}（${oddness(inversions)}），目标为 ${goalInversions}（${oddness(goalInversions)}）。任何移动都不会改变其奇偶性。`,
  checkCopy: "如果是照着实物录入的，请再核对一遍。",
  swapOnBoard: ([a, b]) => `在棋盘上交换 ${a} 和 ${b}`,
  swapInGoal: ([a, b]) => `在目标中交换 ${a} 和 ${b}`,
  useGoal: (goal) => `改用“${goal}”目标`,

  proved: "已证明最短",
  bound: (length) => `不存在少于 ${grouped(length)} 步的解`,
  notASolution: "这些步骤没有到达目标",
  noSolution: "无解",
  noAnswer: "没有结果",
  atGoal: "已到达目标。",
  showFound: (length) => `查看 ${length}的解`,
  startsAgain: "它会从最初的棋盘重新开始。",
  showEarlier: (length, step) => `回到之前的解（${length}）的第 ${grouped(step)} 步`,
  searchLonger: "延长搜索",
  notation: "记法",
  notations: { blank: "空格方向", tile: "方块方向", numbers: "方块数字" },
  legends: {
    blank: "字母表示空格移动的方向：U 上、D 下、L 左、R 右。",
    tile: "字母表示方块滑动的方向：U 上、D 下、L 左、R 右。",
    numbers: "数字表示依次滑入空格的方块。",
  },
  moves: "步骤",
  copyMoves: "复制步骤",
  saveDrawing: "保存为图片",
  drawings: { board: "棋盘", steps: "每一步", animation: "动画" },
  drawingTooLarge: "步数太多，画不下这种图。",
  effort: (nodes, ms) => `在本机尝试了 ${grouped(nodes)} 个状态，用时 ${duration(ms, ["毫秒", "秒"])}。`,
};
