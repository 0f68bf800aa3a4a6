#if !defined(_WIN32) && !defined(__APPLE__)

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <dlfcn.h>

#include <skewfall/platform/detail/unix_inhibitors.hpp>

namespace skewfall::detail {
namespace {

/// A shared library that may be missing. It stays loaded until the process ends.
class SystemLibrary {
public:
    explicit SystemLibrary(const char* file) : handle_{dlopen(file, RTLD_LAZY)} {}

    [[nodiscard]] explicit operator bool() const { return handle_ != nullptr; }
    [[nodiscard]] void* symbol(const char* name) const { return dlsym(handle_, name); }
    template <class Signature> [[nodiscard]] Signature* function(const char* name) const {
        return reinterpret_cast<Signature*>(symbol(name));
    }
    /// The arguments must have the types of the function's parameters.
    template <class Returned = void, class... Arguments> Returned call(const char* name, Arguments... arguments) const {
        return function<Returned(Arguments...)>(name)(arguments...);
    }

private:
    void* handle_;
};

/// Calls a function that GLFW has only if it was built for Wayland, or returns null. Linking to it, even weakly, would
/// stop the program from starting with another build of GLFW.
template <class... Arguments> void* ask_glfw(const char* name, Arguments... arguments) {
    const auto found = reinterpret_cast<void* (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name));
    return found == nullptr ? nullptr : found(arguments...);
}

const SystemLibrary& xlib() {
    static const SystemLibrary library{"libX11.so.6"};
    return library;
}

const SystemLibrary& libdbus() {
    static const SystemLibrary library{"libdbus-1.so.3"};
    return library;
}

/// Queues a call of `method`, on a service whose name is also that of its interface.
void queue_bus_call(void* connection, const char* service, const char* path, const char* method,
                    std::initializer_list<const char*> strings) {
    auto* message = libdbus().call<void*>("dbus_message_new_method_call", service, path, service, method);
    if (message == nullptr) return;
    constexpr int string_type = 's';
    constexpr int end_of_arguments = 0;
    const auto append = libdbus().function<unsigned(void*, int, ...)>("dbus_message_append_args");
    for (const char* const& text : strings) append(message, string_type, &text, end_of_arguments);
    libdbus().call<unsigned>("dbus_connection_send", connection, message, nullptr);
    libdbus().call("dbus_message_unref", message);
}

// libwayland's descriptions of a request and of an interface, and the two interfaces of idle-inhibit.
struct WaylandMessage {
    const char* name;
    const char* signature;
    const void* const* types;
};
struct WaylandInterface {
    const char* name;
    int version;
    int request_count;
    const WaylandMessage* requests;
    int event_count = 0;
    const WaylandMessage* events = nullptr;
};
constexpr std::array<const void*, 2> unchecked_types{};
constexpr std::uint32_t destroy_request = 0;
constexpr std::uint32_t create_inhibitor_request = 1;
constexpr std::array inhibit_requests{WaylandMessage{"destroy", "", unchecked_types.data()},
                                      WaylandMessage{"create_inhibitor", "no", unchecked_types.data()}};
constexpr WaylandInterface inhibit_manager{"zwp_idle_inhibit_manager_v1", 1, 2, inhibit_requests.data()};
constexpr WaylandInterface idle_inhibitor{"zwp_idle_inhibitor_v1", 1, 1, inhibit_requests.data()};

const SystemLibrary& libwayland() {
    static const SystemLibrary library{"libwayland-client.so.0"};
    return library;
}

/// Sends a request that makes an object of `interface`. Among `arguments`, null stands for that object.
void* make_wayland_object(void* parent, std::uint32_t request, const void* interface, auto... arguments) {
    using Marshal = void*(void*, std::uint32_t, const void*, std::uint32_t, ...);
    return libwayland().function<Marshal>("wl_proxy_marshal_constructor_versioned")(parent, request, interface, 1,
                                                                                    arguments...);
}

void destroy_wayland_object(void* object) {
    libwayland().function<void(void*, std::uint32_t, ...)>("wl_proxy_marshal")(object, destroy_request);
    libwayland().call("wl_proxy_destroy", object);
}

/// Null if the compositor has none.
void* bind_inhibit_manager(void* display) {
    struct Listener {
        void (*added)(void* result, void* registry, std::uint32_t id, const char* interface, std::uint32_t version);
        void (*removed)(void* result, void* registry, std::uint32_t id);
    };
    static constexpr Listener listener{
        [](void* result, void* registry, std::uint32_t id, const char* interface, std::uint32_t /*version*/) {
            constexpr std::uint32_t bind_request = 0;
            if (std::string_view{interface} != inhibit_manager.name) return;
            *static_cast<void**>(result) =
                make_wayland_object(registry, bind_request, &inhibit_manager, id, interface, 1U, nullptr);
        },
        [](void* /*result*/, void* /*registry*/, std::uint32_t /*id*/) {}};

    constexpr std::uint32_t get_registry_request = 1;
    void* manager = nullptr;
    void* registry =
        make_wayland_object(display, get_registry_request, libwayland().symbol("wl_registry_interface"), nullptr);
    libwayland().call<int>("wl_proxy_add_listener", registry, &listener, &manager);
    libwayland().call<int>("wl_display_roundtrip", display);
    libwayland().call("wl_proxy_destroy", registry);
    return manager;
}

}  // namespace

// dbus_bus_get would wait for the bus, and start one if there were none.
BusInhibitor::BusInhibitor(const std::string& program) {
    const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS");
    if (address == nullptr || !libdbus()) return;
    auto* connection = libdbus().call<void*>("dbus_connection_open_private", address, nullptr);
    if (connection == nullptr) return;
    connection_.reset(connection, [](void* open) {
        libdbus().call("dbus_connection_close", open);
        libdbus().call("dbus_connection_unref", open);
    });
    // libdbus aborts if it is given text that is not UTF-8.
    const bool is_text = libdbus().call<unsigned>("dbus_validate_utf8", program.c_str(), nullptr) != 0;
    queue_bus_call(connection, "org.freedesktop.DBus", "/org/freedesktop/DBus", "Hello", {});
    queue_bus_call(connection, "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "Inhibit",
                   {is_text ? program.c_str() : "?", "Playing"});
}

void BusInhibitor::update() {
    if (connection_ && libdbus().call<unsigned>("dbus_connection_has_messages_to_send", connection_.get()) != 0)
        libdbus().call<unsigned>("dbus_connection_read_write", connection_.get(), 0);
}

X11Inhibitor::X11Inhibitor() {
    if (void* display = xlib() ? xlib().call<void*>("XOpenDisplay", static_cast<const char*>(nullptr)) : nullptr)
        display_.reset(display, [](void* open) { xlib().call<int>("XCloseDisplay", open); });
}

void X11Inhibitor::update() {
    const auto now = std::chrono::steady_clock::now();
    if (!display_ || now < due_) return;
    due_ = now + std::chrono::seconds{5};
    xlib().call<int>("XResetScreenSaver", display_.get());
    xlib().call<int>("XFlush", display_.get());
}

WaylandInhibitor::WaylandInhibitor(GLFWwindow* window) {
    void* display = ask_glfw("glfwGetWaylandDisplay");
    void* surface = ask_glfw("glfwGetWaylandWindow", window);
    if (display == nullptr || surface == nullptr || !libwayland()) return;
    void* manager = bind_inhibit_manager(display);
    if (manager == nullptr) return;
    inhibitor_.reset(make_wayland_object(manager, create_inhibitor_request, &idle_inhibitor, nullptr, surface),
                     destroy_wayland_object);
    destroy_wayland_object(manager);
}

}  // namespace skewfall::detail

#endif
