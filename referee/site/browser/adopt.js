// The first script of every page in the frame.
parent.refereeFrame.adopt(window);
