#pragma once

#include <memory>
#include <utility>

namespace gridproof {

/// A singly linked list whose copies share their items, so that a copy takes constant time.
template <class Item>
class PersistentList {
 public:
  bool empty() const { return head_ == nullptr; }
  const Item& front() const { return head_->item; }

  void push_front(Item item) { head_ = std::make_shared<const Node>(std::move(item), head_); }
  void pop_front() { head_ = Link(head_->next); }

 private:
  struct Node;
  using Link = std::shared_ptr<const Node>;

  struct Node {
    Item item;
    Link next;

    Node(Item first, Link rest) : item(std::move(first)), next(std::move(rest)) {}

    // A loop frees the rest, because recursion would overflow the stack on a long list.
    ~Node() {
      for (Link rest = std::move(next); rest.use_count() == 1;) rest = Link(rest->next);
    }
  };

  Link head_;
};

}  // namespace gridproof
