#pragma once
const int once = 20;
