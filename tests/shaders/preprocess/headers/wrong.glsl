
const int wrong = undeclared;
