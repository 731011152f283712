// Counts the room's timer down between the server's answers, and chimes on the whiteboard when it ends.
"use strict";

{
  const soundButton = document.getElementById("sound");
  const Sound = window.AudioContext ?? window.webkitAudioContext;
  let sound;
  let face;
  let drawnAt;
  let wasUp = true;

  // Three soft notes, rising.
  function chime() {
    for (const [place, pitch] of [523, 659, 784].entries()) {
      const start = sound.currentTime + place * 0.45;
      const [note, volume] = [sound.createOscillator(), sound.createGain()];
      note.frequency.value = pitch;
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.3, start + 0.04);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5);
      note.connect(volume).connect(sound.destination);
      note.start(start);
      note.stop(start + 2.5);
    }
  }

  function tick() {
    const latest = document.getElementById("timer-face");
    if (latest !== face) [face, drawnAt] = [latest, performance.now()];
    if (!face) return;
    const gone = "running" in face.dataset ? performance.now() - drawnAt : 0;
    const seconds = Math.ceil(Math.max(face.dataset.left - gone, 0) / 1000);
    const isUp = seconds === 0;
    face.firstChild.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    face.classList.toggle("up", isUp);
    if (isUp && !wasUp && sound?.state === "running") chime();
    // An answer that was slow may bring the last second back, which must not chime twice.
    wasUp = isUp || (wasUp && seconds === 1);
  }

  // A browser allows sound only once the page has been touched.
  if (soundButton && Sound) {
    soundButton.hidden = false;
    addEventListener("click", () => {
      sound ??= new Sound();
      sound.resume().catch(() => {}); // a computer with no sound still shows the end
      soundButton.hidden = true;
    });
    soundButton.addEventListener("click", () => setTimeout(chime));
  }

  document.getElementById("following").addEventListener("drawn", tick);
  setInterval(tick, 200);
  tick();
}
