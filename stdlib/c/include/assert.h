/* Each inclusion looks at NDEBUG afresh. */

_Noreturn void __assert_failed(const char *condition, const char *file, int line, const char *function);

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_failed(#__VA_ARGS__, __FILE__, __LINE__, __func__))
#endif
#define static_assert _Static_assert
