const int angled = 1;
