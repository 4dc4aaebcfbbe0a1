#pragma once

// Read by Clang and clang-tidy alone. LibTorch 1.13's headers use std::vector on a type that is not complete yet. GCC
// accepts that; Clang does only while vector's members are not constexpr, so here they are declared without it.

#include <algorithm>
#include <memory>
#include <string>

#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
#define __fill_a1 fillBits // <algorithm> has already declared this one as constexpr.
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")
