const float BRIGHTNESS = 0.5;
