// Ticks for background.js, from when it is told true until it is told false.

const MILLISECONDS = 100;

let interval;

self.onmessage = ({ data: isWanted }) => {
  clearInterval(interval);
  if (isWanted) interval = setInterval(() => postMessage("tick"), MILLISECONDS);
};
